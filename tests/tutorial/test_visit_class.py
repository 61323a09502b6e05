"""A live class, through the visits of its teacher and its pupils."""

from secrets import token_hex

from small_class import ask, new_class, set_work
from tab import Tab
from test_visit import failures  # noqa: F401

from tutorial.classroom import membership, news
from tutorial.progress.keepers import Keeper


def joined(teacher, name="Rina", tab=None):
    address = f"lang=en&class={teacher.details().code}"
    return (tab.go(address) if tab else Tab(address)).press("name", name).press("join")


def projector_of(teacher, **how):
    membership.teach(keeper := Keeper(), teacher)
    return Tab("lang=en&demo=t.follow", keeper.record, **how)


def test_a_question_and_its_answers_are_pushed_only_to_those_whom_they_concern():
    teacher = new_class()
    rina, mita, outsider = joined(teacher), joined(teacher, "Mita"), joined(new_class())
    projector = projector_of(teacher).tap("forward").tap("ask", 0)
    assert (rina.news, mita.news, outsider.news) == (1, 1, 0)
    heard = projector.news
    assert rina.redraw().tap("move", "2 play 9H").table["given"] == "2 play 9H"
    assert (projector.news, mita.news) == (heard + 1, 1)
    assert projector.redraw().table["step"].startswith("1 of 2")
    projector.tap("reveal")
    assert rina.redraw().table["phase"] == "answered"
    projector.tap("done")
    assert "Rina" in rina.redraw().text


def test_a_page_that_is_left_listens_no_more():
    teacher = new_class()
    rina = joined(teacher).go("")
    ask(teacher)
    news.announce(teacher.topic)
    assert rina.news == 0


def test_work_waits_where_it_was_while_a_question_is_asked():
    teacher = new_class()
    rina, task = joined(teacher), set_work(teacher)
    rina.redraw().go(f"class=mine&work={task.id}").tap("next").tap("next")
    ask(teacher)
    assert rina.redraw().table["phase"] == "poll"
    teacher.ask(None)
    assert rina.redraw().table["progress"] == 2 / 15


def test_a_join_that_is_sent_again_after_a_restart_enrols_nobody_twice():
    teacher, nonce = new_class(), token_hex(32)
    for _ in range(2):
        tab = (
            Tab(f"class={teacher.details().code}").press("name", "Rina").press("join", nonce=nonce)
        )
    assert len(teacher.pupils()) == 1 and tab.address.endswith("class=mine")


def test_a_name_in_mid_word_and_a_wrong_number_lose_nothing():
    new_class()
    tab = Tab("lang=en&class=mine").press("code", "12").press("name", "Ri").reload().press("join")
    assert tab.page["remark"]["under"] == "join"
    assert (tab.control("code")["value"], tab.control("name")["value"]) == ("12", "Ri")


def test_a_pupil_of_two_classes_keeps_both_places():
    five, six = new_class("Five"), new_class("Six")
    rina = joined(six, tab=joined(five))
    assert rina.block("heading")["text"] == "Six"
    assert rina.go(f"class={five.details().code}").block("heading")["text"] == "Five"
    assert rina.address.endswith("class=mine")
    assert [len(teacher.pupils()) for teacher in (five, six)] == [1, 1]


def test_where_nothing_can_be_pushed_the_class_alone_is_unavailable():
    teacher = new_class()
    assert "not available" in Tab("lang=en&class=mine", is_live=False).text
    assert "ask" not in [b.get("do") for b in projector_of(teacher, is_live=False).table["menu"]]
    assert "ask" in [b.get("do") for b in projector_of(teacher).table["menu"]]
