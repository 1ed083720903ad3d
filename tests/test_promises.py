from tests.support.promises import promises, recorded


def test_no_released_name_has_gone_or_changed():
    assert sorted(recorded() - set(promises())) == []


def test_every_name_is_on_record():
    assert sorted(set(promises()) - recorded()) == [], "run `python -m tests.support.promises`"
