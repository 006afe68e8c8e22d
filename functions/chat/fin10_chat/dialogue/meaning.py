"""What a message's commands mean, given what the talk is about."""

from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal

from fin10_chat.dialogue.state import State
from fin10_chat.understanding.commands import (
    ApplicationRequest,
    AskAboutOffer,
    Blocked,
    Command,
    CompareGroups,
    DebtPlan,
    Group,
    Handoff,
    NameProduct,
    NameProvider,
    OutsideOffer,
    Repair,
    SetFact,
    SmallTalk,
    SwitchGroup,
    UnsetFact,
    UnsureQuantity,
    WhatIf,
)

_NO_ANSWER = (Blocked(), Handoff("distress"), Repair("cancel"), Repair("restart"), Repair("skip"))


def in_context(commands: Sequence[Command], state: State, message: str) -> list[Command]:
    if state.awaiting == "answer_to_reviewer" and not any(c in _NO_ANSWER for c in commands):
        return [ApplicationRequest("status")]  # the words are for the reviewer, and change no fact
    commands = _as_goal(_as_card_payoff(_as_choice(commands, state), state, message), state)
    if state.aside == WhatIf("can_pay") and commands and all(map(_moves_the_ceiling, commands)):
        return [*commands, WhatIf("can_pay")]
    if state.aside == WhatIf("save_monthly") and commands and all(map(_moves_the_plan, commands)):
        return [*commands, WhatIf("save_monthly")]
    if state.awaiting == "consent":
        commands = _as_means(commands)
    if state.subject == "debt_plan":
        commands = _as_debt_plan(commands, state, message)
    elif state.subject == "outside_offer" and state.outside_offer:
        commands = _as_outside_terms(commands, state.outside_offer)
        commands = _as_outside_fee(commands, state, state.outside_offer)
    return [each for command in commands for each in _spelt_out(command, state, message)]


def _moves_the_ceiling(command: Command) -> bool:
    """After the most that an income allows, these ask for it again."""
    moving = ("monthly_income", "monthly_debt", "term_months")
    return isinstance(command, SetFact) and command.fact in moving


def _moves_the_plan(command: Command) -> bool:
    moving = isinstance(command, SetFact) and command.fact in ("monthly_saving", "term_months")
    return moving or command == SwitchGroup("saving")


def _as_choice(commands: Sequence[Command], state: State) -> Sequence[Command]:
    """A lender's name is a choice, read out for confirming, only when nothing else is said."""
    named = [command for command in commands if isinstance(command, NameProvider)]
    rest = [command for command in commands if command not in named]
    if len(named) != 1 or not all(_goes_with_a_choice(c, state) for c in rest):
        return rest
    position = next((c.position for c in rest if isinstance(c, ApplicationRequest)), None)
    return [*named, ApplicationRequest("apply", position)]


def _goes_with_a_choice(command: Command, state: State) -> bool:
    match command:
        case ApplicationRequest("apply" | "confirm") | SwitchGroup() | NameProduct():
            return True
        case AskAboutOffer("why") | SmallTalk("chat"):  # how a bare "choose X" may be heard
            return state.awaiting == "confirm"
    return False


def _as_card_payoff(commands: Sequence[Command], state: State, message: str) -> Sequence[Command]:
    """After what the minimum would cost, a monthly sum is a plan for that same balance."""
    last = state.aside
    if not (isinstance(last, WhatIf) and last.kind == "card_minimum" and last.amount_vnd):
        return commands
    for command in commands:
        match command:
            case SetFact("max_monthly_payment", int(monthly)) | WhatIf(
                "can_pay" | "reach_goal", int(monthly)
            ) if monthly < last.amount_vnd:
                return [SetFact("max_monthly_payment", monthly, message), DebtPlan(last.amount_vnd)]
    return commands


def _as_goal(commands: Sequence[Command], state: State) -> Sequence[Command]:
    """A goal's sums are not a deposit or an income. After one, a lone figure varies it."""
    for command in commands:
        if isinstance(command, WhatIf) and command.kind in ("reach_goal", "card_short"):
            return [command]
    if not (isinstance(goal := state.aside, WhatIf) and goal.kind == "reach_goal"):
        return commands
    said = {
        (command.fact == "term_months", _figure(command))
        for command in commands
        if isinstance(command, SetFact | UnsureQuantity)
    }
    match list(said):
        case [(True, int(months))]:
            return [replace(goal, months=months, part_vnd=None)]
        case [(False, int(monthly))] if monthly < (goal.amount_vnd or 0):
            return [replace(goal, months=None, part_vnd=monthly)]
    return commands


def _figure(command: SetFact | UnsureQuantity) -> object:
    if command.fact not in (None, "amount", "monthly_saving", "term_months"):
        return None
    if isinstance(command, SetFact):
        return command.value
    return command.guess if command.doubt == "role" else None


def _as_debt_plan(commands: Sequence[Command], state: State, message: str) -> Sequence[Command]:
    """Sums given for a debt plan are about that debt, and must not start an offer of a loan."""
    balance, facts = None, []
    rate: Decimal | None = None
    can_pay = any(isinstance(c, WhatIf) and c.kind == "can_pay" and c.amount_vnd for c in commands)
    for command in commands:
        match command:
            case SetFact("amount", int(value)) | UnsureQuantity("role", None, int(value)):
                # Alone, a small part of what is owed is another try at the monthly payment.
                if len(commands) == 1 and value * 2 <= (state.debt_balance_vnd or 0):
                    facts.append(SetFact("max_monthly_payment", value, message))
                else:
                    balance = value
            case SetFact("purpose", purpose) if purpose != "repay_debt":
                return commands
            case DebtPlan(value_or_none, "plan", rate):
                balance = value_or_none or balance
            case WhatIf("can_pay", int(value)):
                facts.append(SetFact("max_monthly_payment", value, message))
            case SetFact():
                facts.append(command)
            case SwitchGroup() if can_pay:
                pass
            case _:
                return commands
    return [*facts, DebtPlan(balance, "plan", rate)]


def _as_means(commands: Sequence[Command]) -> Sequence[Command]:
    """The request for consent speaks of income and debts, so a sum beside a debt may be the pay."""
    match commands:
        case [SetFact("amount", int(value), source), SetFact("monthly_debt") as debt] | [
            SetFact("monthly_debt") as debt,
            SetFact("amount", int(value), source),
        ]:
            return [debt, UnsureQuantity("role", "monthly_income", value, source)]
    return commands


def _as_outside_terms(commands: Sequence[Command], offer: OutsideOffer) -> Sequence[Command]:
    """A term alone varies the offer, and so does a smaller sum beside it: the instalment."""
    said = [command for command in commands if isinstance(command, SetFact | UnsureQuantity)]
    if offer == OutsideOffer() and SwitchGroup("loan") in commands:
        told = {
            c.fact: c.value for c in said if isinstance(c, SetFact) and isinstance(c.value, int)
        }
        if "amount" in told and told.keys() <= {"amount", "term_months"}:  # we asked for its terms
            return [OutsideOffer(told["amount"], term=told.get("term_months"))]
    if len(said) < len(commands):
        return commands
    said.sort(key=lambda command: command.fact != "term_months")
    match said:
        case [SetFact("term_months", int(months))]:
            return [OutsideOffer(term=months)]
        case [
            SetFact("term_months", int(months)),
            SetFact("amount" | "max_monthly_payment", int(sum_vnd))
            | UnsureQuantity("role", _, int(sum_vnd)),
        ] if offer.payment_vnd and sum_vnd < (offer.amount_vnd or 0) <= sum_vnd * months:
            return [OutsideOffer(term=months, payment_vnd=sum_vnd)]
        case [SetFact("amount" | "max_monthly_payment", int(sum_vnd))] if (
            offer.payment_vnd and offer.payment_vnd / 2 < sum_vnd < offer.payment_vnd * 2
        ):
            return [OutsideOffer(payment_vnd=sum_vnd)]
    return commands


def _as_outside_fee(
    commands: Sequence[Command], state: State, offer: OutsideOffer
) -> Sequence[Command]:
    """Insurance of no kind, just after an outside offer, is that lender's and adds to its fees."""
    was_asked = state.awaiting == "outside_fee"
    match commands:
        case [SwitchGroup("insurance")]:
            return [OutsideOffer()]
        case [SwitchGroup("insurance"), SetFact("sum_insured", int(fee_vnd))]:
            fee = OutsideOffer(upfront_fee_vnd=fee_vnd)
        case [SetFact("amount", int(fee_vnd))] if was_asked:
            fee = OutsideOffer(upfront_fee_vnd=fee_vnd)
        case [UnsureQuantity("role", "monthly_income", int(fee_vnd))] if was_asked:
            fee = OutsideOffer(monthly_fee_vnd=fee_vnd)  # how a lone sum a month is heard
        case [OutsideOffer(term=None, fee_before_payout=False) as said] if was_asked:
            fee = _lone_figure_as_fee(said)
        case _:
            return commands
    if offer.amount_vnd and max(fee.upfront_fee_vnd or 0, fee.amount_vnd or 0) >= offer.amount_vnd:
        return commands
    return [replace(fee, adds_fee=not fee.amount_vnd)]


def _lone_figure_as_fee(said: OutsideOffer) -> OutsideOffer:
    if said == OutsideOffer(amount_vnd=said.amount_vnd):
        return OutsideOffer(upfront_fee_vnd=said.amount_vnd)
    if said == OutsideOffer(rate_percent=said.rate_percent):
        return OutsideOffer(upfront_fee_percent=said.rate_percent)
    return said


def _varied(what_if: WhatIf, last: WhatIf) -> WhatIf:
    """The same supposition again keeps whatever is not said anew."""
    if not {what_if.kind, last.kind} <= {"pay_late", "settle_early"}:
        return what_if
    same_offer = not (what_if.position or what_if.product_code)
    return replace(
        what_if,
        amount_vnd=what_if.amount_vnd
        or (last.amount_vnd if same_offer and what_if.kind == last.kind else None),
        product_code=last.product_code if same_offer else what_if.product_code,
        own_loan=what_if.own_loan or (last.own_loan if same_offer else None),
        months=what_if.months or last.months,
        days_late=what_if.days_late or last.days_late,
    )


def _spelt_out(command: Command, state: State, message: str) -> list[Command]:
    """Whoever can pay or save a sum a month has stated a need."""
    if state.shown and state.group and command == CompareGroups((state.group,)):
        return [AskAboutOffer("compare")]
    if isinstance(command, WhatIf) and command.kind == "reach_goal":
        monthly = command.part_vnd and SetFact("monthly_saving", command.part_vnd, message)
        return [SwitchGroup("saving"), monthly or UnsetFact("monthly_saving"), command]
    if isinstance(command, WhatIf) and isinstance(last := state.aside, WhatIf):
        command = _varied(command, last)
    if not isinstance(command, WhatIf) or command.kind not in ("can_pay", "save_monthly"):
        return [command]
    group: Group = "pay_later" if state.group == "pay_later" else "loan"
    fact = "max_monthly_payment"
    if command.kind == "save_monthly":
        group, fact = "saving", "monthly_saving"
    said = {fact: command.amount_vnd, "term_months": command.months}
    facts = [SetFact(name, value, message) for name, value in said.items() if value]
    return [SwitchGroup(group), *facts, command]
