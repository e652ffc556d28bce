"""A Dask cluster of our own, on loopback."""

import socket

import pytest
from distributed import LocalCluster

from chalker import ChalkerError
from chalker.analysis import simulate, solve
from chalker.analysis.simulation import cluster as dask_pool
from chalker.analysis.simulation.policy_files import read_policy

pytestmark = pytest.mark.slow


def local_cluster(workers):
    # Without these two addresses, Dask's status pages listen on every interface.
    pages = {"dashboard_address": "127.0.0.1:0", "worker_dashboard_address": "127.0.0.1:0"}
    return LocalCluster(n_workers=workers, threads_per_worker=1, host="127.0.0.1", **pages)


@pytest.fixture(scope="module")
def cluster():
    with local_cluster(2) as started:
        yield started


def test_a_killed_worker_changes_nothing(cluster):
    expected = simulate("Ur", 1_000_000, seed=4)
    victim, killed_at = cluster.workers[0].process.process, []

    def kill_in_mid_run(done, total):
        if done > 20_000 and not killed_at:
            victim.kill()
            killed_at.append(done / total)

    assert simulate("Ur", 1_000_000, seed=4, scheduler=cluster.scheduler_address, progress=kill_in_mid_run) == expected
    assert killed_at[0] < 0.8
    assert victim.exitcode not in (None, 0)


def test_a_policy_file_travels_to_the_workers(cluster, tmp_path):
    file = tmp_path / "mine.py"
    file.write_text("def policy(match, rng):\n    return match.legal_actions()[0]\ndef bad(match, rng):\n    pass\n")
    how = {"seed": 1, "policies": [read_policy(str(file)), "random"]}
    assert simulate("Ur", 30, scheduler=cluster.scheduler_address, **how) == simulate("Ur", 30, **how)
    with pytest.raises(ChalkerError, match="the policy 'bad' returned None"):
        simulate("Ur", 30, scheduler=cluster.scheduler_address, policies=read_policy(f"{file}:bad"))


def test_a_table_travels_to_the_workers(cluster):
    how = {"seed": 1, "pieces": 2, "policies": solve("Ur", pieces=2)}
    assert simulate("Ur", 2000, scheduler=cluster.scheduler_address, **how) == simulate("Ur", 2000, **how)


def test_a_trained_player_travels_to_the_workers(cluster):
    """No shipped player knows these rules, so the workers cannot find one of their own."""
    how = {"seed": 1, "pieces": 2, "enterWith": [1, 2], "policies": ["hard", "random"]}
    result = simulate("Ur", 300, scheduler=cluster.scheduler_address, **how)
    assert result == simulate("Ur", 300, **how)
    assert result.wins[0] > result.wins[1]


def test_a_scheduler_that_does_not_answer_is_named(monkeypatch):
    monkeypatch.setattr(dask_pool, "CONNECT_SECONDS", 0.5)
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        with pytest.raises(ChalkerError, match=r"cannot reach the Dask cluster at 'tcp://127\.0\.0\.1"):
            simulate("Ur", 10, scheduler=f"tcp://127.0.0.1:{reserved.getsockname()[1]}")


def test_a_cluster_without_workers_is_given_up(monkeypatch):
    monkeypatch.setattr(dask_pool, "PATIENCE_SECONDS", 1)
    with local_cluster(0) as empty, pytest.raises(ChalkerError, match="has had no worker"):
        simulate("Ur", 10, scheduler=empty.scheduler_address)


def test_a_cluster_that_closes_in_mid_run_is_reported(monkeypatch):
    monkeypatch.setattr(dask_pool, "CONNECT_SECONDS", 1)
    with local_cluster(1) as closing, pytest.raises(ChalkerError, match="Dask cluster"):
        simulate("Ur", 10**9, scheduler=closing.scheduler_address, progress=lambda done, _: done and closing.close())
