import socket

import pytest
from pg8000.exceptions import DatabaseError

from fin10.platform import database
from fin10.platform.problems import Invalid, Unavailable


@pytest.fixture
def db(deployment):
    deployment.db.run("CREATE TABLE notes (text text PRIMARY KEY)")
    return deployment.db


def add(sql, text):
    return sql.run("INSERT INTO notes VALUES (:text)", text=text)


def notes(db):
    return [row["text"] for row in db.all("SELECT text FROM notes ORDER BY text")]


def test_a_failed_transaction_changes_nothing_and_skips_its_follow_up(db):
    followed = []
    with pytest.raises(DatabaseError), db.transaction() as tx:
        tx.after_commit.append(lambda: followed.append(1))
        add(tx, "twice")
        add(tx, "twice")
    assert (notes(db), followed) == ([], [])


def test_text_stays_text(db):
    text = "'); DROP TABLE notes; -- :text %s $1 Đồng"
    assert add(db, text) == 1
    assert notes(db) == [text]


@pytest.mark.parametrize("text", ["nul\0", "half \ud800"], ids=["nul", "surrogate"])
def test_text_that_cannot_be_stored_is_the_callers_error(db, text):
    with pytest.raises(Invalid):
        add(db, text)
    assert add(db, "fine") == 1


def test_a_second_connection_inside_a_transaction_is_refused(db):
    with pytest.raises(RuntimeError), db.transaction():
        db.value("SELECT 1")


def test_a_slow_statement_is_a_503(deployment):
    db = deployment.platform("chat", FIN10_STATEMENT_TIMEOUT_S="0.2").db
    with pytest.raises(Unavailable):
        db.value("SELECT pg_sleep(5)")
    assert db.value("SELECT 1") == 1


def test_a_connection_dropped_while_idle_is_replaced_unseen(deployment):
    db = deployment.platform("chat").db
    with db.transaction() as tx:
        backend, connection = tx.value("SELECT pg_backend_pid()"), tx._connection
    connection.used_at -= database.PING_AFTER_IDLE_S
    deployment.db.value("SELECT pg_terminate_backend(:pid, 5000)", pid=backend)
    assert db.value("SELECT pg_backend_pid()") != backend


INSERT_KEY = "INSERT INTO expiring (key, expires_at) VALUES (:key, now())"


def stored_keys(db):
    return [row["key"] for row in db.all("SELECT key FROM expiring ORDER BY key")]


def test_a_queued_write_is_seen_by_the_next_statement_and_left_out_of_its_count(deployment):
    with deployment.db.transaction() as tx:
        tx.queue(INSERT_KEY, key="a")
        tx.queue(INSERT_KEY, key="b")
        assert tx.run("DELETE FROM expiring WHERE key = 'a'") == 1
        tx.queue(INSERT_KEY, key="c")
    assert stored_keys(deployment.db) == ["b", "c"]


@pytest.mark.parametrize(("key", "error"), [("a", DatabaseError), ("\ud800", Invalid)])
def test_a_queued_write_that_fails_commits_nothing(deployment, key, error):
    with pytest.raises(error), deployment.db.transaction() as tx:
        tx.queue(INSERT_KEY, key="a")
        tx.queue(INSERT_KEY, key=key)
    assert stored_keys(deployment.db) == []


def test_a_posted_write_is_seen_by_the_next_statement_and_its_failure_harms_none(
    deployment, caplog
):
    deployment.db.post(INSERT_KEY, key="a")
    deployment.db.post(INSERT_KEY, key="a")
    with deployment.db.transaction() as tx:
        tx.queue(INSERT_KEY, key="b")
    assert stored_keys(deployment.db) == ["a", "b"]
    assert [record.fields for record in caplog.records] == [{"sqlstate": "23505"}]


def test_the_second_half_of_a_long_statement_is_not_held_back_for_an_ack(deployment):
    with deployment.db.transaction() as tx:
        assert tx._connection.driver._usock.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)
