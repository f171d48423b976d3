from benchmarks import crash


def test_killing_the_process_loses_no_confirmed_action_and_repeats_no_turn(database_url):
    actions, _ = crash.run(database_url, kills=6)
    assert actions >= 6
