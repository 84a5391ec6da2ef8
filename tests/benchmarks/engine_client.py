"""Latency and resource use of the engine as seen by its client: the `client` part of the engine benchmark."""

import asyncio
import itertools
import time

import psutil
import qasync
from PySide6.QtCore import QCoreApplication

from ghosthouse.ui.closest_ghost.analysis.engine_client import EngineClient
from tests.benchmarks.engine_comparison import MAX_MEMORY_MB
from tests.support.closest_ghost import SAMPLE_MOVES, create_game_from_moves


async def time_awaitable(work):
    start_time = time.perf_counter()
    result = await work
    return time.perf_counter() - start_time, result


async def measure_client():
    game = create_game_from_moves(SAMPLE_MOVES)
    opening = game.rewind(1)
    midgame = game.rewind([position.candy.bit_count() for position in game.positions].index(11))
    endgame = game.rewind([position.candy.bit_count() for position in game.positions].index(8))
    engine, tick_times, results = EngineClient(), [], []

    async def record_ticks():
        while True:
            tick_times.append(time.perf_counter())
            await asyncio.sleep(0.005)

    ticker = asyncio.ensure_future(record_ticks())
    for name, work, max_seconds in [
        ("first answer, with the start of the process", lambda: engine.request_move(opening, 1), 1),
        ("level 3", lambda: engine.request_move(opening, 3), 1),
        ("level 4", lambda: engine.request_move(opening, 4), 3),
        ("hint", lambda: engine.request_analysis(opening.position), 2),
    ]:
        elapsed, _ = await time_awaitable(work())
        results.append((f"{name}: {elapsed:.2f} s", elapsed < max_seconds))

    delays = []
    for pause_seconds, searched_game in itertools.product((0.02, 0.1, 0.3, 0.6), (midgame, endgame)):
        search = asyncio.ensure_future(engine.request_move(searched_game, 4))
        await asyncio.sleep(pause_seconds)
        search.cancel()
        delays.append((await time_awaitable(engine.request_move(opening, 1)))[0])
    results.append((f"from a cancel to the next answer: {max(delays) * 1000:.0f} ms (target 100)", max(delays) < 0.1))

    engine.close()
    analyses, arrival_times, start_time = {}, [], time.perf_counter()

    def record_analysis(position, analysis):
        analyses[position] = analysis
        if position.winner is None:
            arrival_times.append(time.perf_counter() - start_time)

    elapsed, _ = await time_awaitable(engine.request_review(game, record_analysis))
    results.append(
        (f"first result of a review, with the start: {arrival_times[0]:.2f} s (target 1)", arrival_times[0] < 1)
    )
    proved_count = sum(analyses[position].evaluation.proved for position in game.positions)
    results.append(
        (f"review of {len(game.moves)} turns: {elapsed:.1f} s, {proved_count} positions proved", elapsed < 30)
    )

    [child] = psutil.Process().children()
    memory_mb = child.memory_info().rss / 1e6
    results.append((f"the process after it: {memory_mb:.0f} MB (target {MAX_MEMORY_MB})", memory_mb <= MAX_MEMORY_MB))
    initial_cpu_seconds = sum(child.cpu_times()[:2])
    await asyncio.sleep(1)
    idle_cpu_seconds = sum(child.cpu_times()[:2]) - initial_cpu_seconds
    results.append((f"processor time in an idle second: {idle_cpu_seconds * 1000:.0f} ms", idle_cpu_seconds < 0.02))

    await engine.request_move(endgame, 4)
    engine.close()
    await asyncio.sleep(0.02)
    ticker.cancel()
    max_gap_seconds = max(later - earlier for earlier, later in itertools.pairwise(tick_times))
    return [
        *results,
        (
            f"longest gap in the event loop, all along: {max_gap_seconds * 1000:.0f} ms (target 50)",
            max_gap_seconds < 0.05,
        ),
    ]


def benchmark_client(_):
    with qasync.QEventLoop(QCoreApplication.instance() or QCoreApplication([])) as loop:
        return loop.run_until_complete(measure_client())
