"""The page that referees, in Chromium at a phone's size."""

import json

import pytest

from napref.reports.referee.browser import judge
from tests.cli import napref
from tests.pages import SIDEWAYS, phone
from tests.phone_site import PATIENCE, built, ruling_on, served

pytestmark = pytest.mark.slow

JAPANESE = """\
ルール：japanese-basic
プレイヤー：田中、佐藤、鈴木、高橋、<b>伊藤</b>
ナポレオン：佐藤　ハート13
1. ♣A ♦4 ♣5 ♣10 ♣6
2. ♣K ♣3 ♣4 ♣7 ♣8"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    house = folder / "club.yaml"
    house.write_text("format: 1\nextends: nap-jaques\nset: {nap_stake: [7, 7]}\nopen: {min_bid: [1, 2]}\n")
    return built(folder / "www", "--rules", house)


def as_the_command_has_it(text, *more):
    return "".join(napref("referee", *more, stdin=text).stdout.split())


def sit_down(tab, rules, declarer, bid):
    tab.select_option("[name=rules]", rules)
    tab.fill("[name=players]", "Ada, Ben, Cy, Dot")
    tab.select_option("[name=declarer]", declarer)
    tab.select_option("[name=bid]", bid)


def test_it_referees_a_revoke_in_each_game_offline_as_the_command_does(site):
    with phone(offline=False) as (tab, trouble):
        with served(site) as address:
            tab.goto(f"{address}referee.html")
            sit_down(tab, "nap-jaques", "Ben", "3")
            assert tab.locator("#state").inner_text(), "it takes input while it loads"
            tab.wait_for_selector("#offline", timeout=PATIENCE)
            ruling_on(tab)
        tab.reload()
        for card in ("♠K", "♠4", "♠9", "♥2", "♠A", "♦7", "♠Q", "♣8", "♥A", "♠6"):
            tab.get_by_role("button", name=card, exact=True).click()
        tab.get_by_role("button", name="Take back").click()
        for card in ("♠5", "♥3", "♥9"):
            tab.get_by_role("button", name=card, exact=True).click()
        said = ruling_on(tab)
        assert "Cy revoked" in said and "Cy pays 3 each" in said and tab.evaluate(SIDEWAYS) == 0
        assert as_the_command_has_it(tab.evaluate("record().text")).startswith("".join(said.split()))
        assert tab.locator("#ruling > .scene .no [role=img]").get_attribute("aria-label") == "Seven of diamonds"

        tab.goto(f"{address}ja/referee.html")
        tab.click("[name=clear]")
        tab.fill("[name=note]", JAPANESE)
        said = ruling_on(tab)
        assert "鈴木" in said and "リボーク" in said
        assert as_the_command_has_it(JAPANESE, "--lang", "ja").startswith("".join(said.split()))
        assert "<b>伊藤</b>" in tab.locator("#ruling").inner_text()
        assert [one for one in trouble if not one.startswith(address)] == []


def test_it_keeps_the_evening_undoes_a_hand_and_shares_one(site):
    def score():
        ruling_on(tab)
        return tab.locator("#score").inner_text()

    with phone(offline=False) as (tab, _), served(site) as address:
        tab.goto(f"{address}referee.html")
        for declarer, bid, taken in (("Ben", "nap", "5"), ("Cy", "2", "1")):
            sit_down(tab, "club.yaml", declarer, bid)
            tab.fill("[name=taken]", taken)
            said, link = ruling_on(tab), tab.locator("#link").evaluate("link => link.href")
            tab.click("[name=keep]")
        assert "Cy pays 2 each" in said
        tab.wait_for_selector("#score:has-text('2 hands')", timeout=PATIENCE)
        tab.reload()
        assert "Ada -5, Ben +23, Cy -13, Dot -5" in tab.locator("#score").inner_text()
        tab.click("[name=undo]")
        assert "Ada -7, Ben +21, Cy -7, Dot -7" in score() and tab.input_value("[name=declarer]") == "Cy"
        tab.click("[name=clear]")
        tab.goto(link)
        assert ruling_on(tab) == said


def test_without_a_runtime_the_page_is_left_out_and_the_command_says_how_to_get_it(tmp_path):
    run = napref("site", "--output", tmp_path)
    assert "--pyodide" in run.stdout and not list(tmp_path.glob("referee*"))
    assert "referee.html" not in (tmp_path / "index.html").read_text(encoding="utf-8")
    run = napref("site", "--output", tmp_path, "--pyodide", tmp_path)
    assert run.returncode == 2 and "it is not Pyodide" in run.stderr


def test_it_replaces_its_own_runtime_and_no_other(tmp_path):
    built(built(tmp_path))
    (tmp_path / "referee" / "napref.zip").write_text("mine")
    run = napref("site", "--output", tmp_path, "--pyodide", tmp_path / "referee")
    assert run.returncode == 2 and (tmp_path / "referee" / "napref.zip").read_text() == "mine"


@pytest.mark.parametrize(("name", "shown"), [("Ada", "<code>Ada bid 3</code>"), ("A`d`a", "`A`d`a bid 3`")])
def test_a_line_to_type_is_shown_as_code_and_a_name_as_it_was_typed(name, shown):
    hand = {"text": f"rules: nap-jaques\nplayers: {name} Ben\nlol Ben", "before": 0}
    answer = json.loads(judge(json.dumps({"language": "en", "own": {}, "kept": [], "hand": hand})))
    assert shown in answer["html"] and not answer["isRead"]
