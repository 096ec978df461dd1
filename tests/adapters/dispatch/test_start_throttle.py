import asyncio

from adapters.dispatch.start_throttle import StartThrottle


async def spin():
    for _ in range(20):
        await asyncio.sleep(0)


def behind_acks(count):
    start_throttle, acks = StartThrottle(), [asyncio.Future() for _ in range(count)]
    for ack in acks:
        start_throttle.prioritize(ack)
    return start_throttle, acks


async def test_a_crowd_goes_through_a_few_at_a_time_and_in_order():
    start_throttle, through = StartThrottle(), []

    async def enter(number):
        await start_throttle.enter()
        through.append(number)

    crowd = asyncio.gather(*map(enter, range(500)))
    await spin()
    assert 0 < len(through) < 250
    await crowd
    assert through == list(range(500))


async def test_a_turn_waits_for_a_burst_of_acks_but_not_for_a_few():
    for count, waits in ((3, False), (100, True)):
        start_throttle, acks = behind_acks(count)
        turn = asyncio.create_task(start_throttle.enter())
        await spin()
        assert turn.done() != waits
        for ack in acks:
            ack.set_result(None)
        await turn


async def test_acks_that_never_end_do_not_stop_the_turns_nor_get_cancelled():
    start_throttle, acks = behind_acks(100)
    await start_throttle.enter()
    assert not any(ack.done() for ack in acks)
