"""`napref site`: the files as they are written, and then in a browser."""

import json
import posixpath
import re
from itertools import chain, combinations
from urllib.parse import urlsplit

import pytest

from napref import __version__
from napref.handbook.differences import in_sentences, real_differences
from napref.handbook.lookup import find
from napref.handbook.search import ranking
from napref.handbook.search.terms import wording
from napref.handbook.stances import points_of, stances
from napref.handbook.works import work_in
from napref.notation.cards import symbol
from napref.rules.library import books_of
from napref.rules.options import GAMES, OPTIONS
from napref.rules.rulebook import default_reading, source_of
from napref.rules.rulings import all_rulings
from tests.cli import napref
from tests.corpus import BOOKS, scenarios
from tests.pages import PHONE, SIDEWAYS, answers, phone, tree, words

PAIRS = [pair for game in GAMES for pair in combinations(books_of(game), 2)]
QUEEN_LEADS = "yoromeki/queen-leads-five-players"


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def by_id(page, name):
    return page.find(f".//*[@id='{name}']")


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site") / "new folder" / "規則"
    done = napref("site", "--output", folder, env={"PYTHONHASHSEED": "1"})
    assert (done.returncode, done.stderr) == (0, "")
    return folder


@pytest.fixture(scope="module")
def pages(site):
    return {name: tree(data.decode()) for name, data in contents(site).items() if name.endswith(".html")}


# The files


@pytest.mark.slow
def test_there_is_a_page_for_each_ruling_and_book_and_the_index_links_to_it(pages):
    wanted = {"index.html", "compare.html", "trick.html", *(f"rulings/{name}.html" for name in all_rulings())}
    wanted |= {f"{folder}/{name}.html" for name in BOOKS for folder in ("books", "sheets", "how-to-play")}
    assert wanted <= {link.get("href") for link in pages["index.html"].iter("a")}
    wanted |= {f"compare/{one.name}--{other.name}.html" for one, other in PAIRS}
    assert set(pages) == wanted | {f"ja/{name}" for name in wanted}


def test_every_link_and_anchor_resolves(pages):
    anchors = {name: [one.get("id") for one in page.iterfind(".//*[@id]")] for name, page in pages.items()}
    for name, page in pages.items():
        assert len(anchors[name]) == len(set(anchors[name])), name
        for link in (urlsplit(one.get("href")) for one in page.iter("a")):
            if not link.scheme:
                target = posixpath.normpath(posixpath.join(name, "..", link.path)) if link.path else name
                assert target in pages, (name, link)
                assert not link.fragment or link.fragment in anchors[target], (name, link)


def test_nothing_loads_from_the_network(site, pages):
    for name, page in pages.items():
        loaded = [one.get("src") for one in page.iterfind(".//*[@src]")]
        loaded += [one.get("href") for one in page.iter("link") if one.get("href") != "data:,"]
        assert loaded
        assert all(((site / name).parent / address).is_file() for address in loaded), name
    for path in (*site.glob("*.css"), *site.rglob("*.js")):
        assert not re.search(r"url\(|@import|fetch\(|XMLHttpRequest|https?:", path.read_text(encoding="utf-8"))


def test_every_page_has_the_search_and_says_who_labelled_it(pages):
    for name, page in pages.items():
        assert page.find(".//input[@type='search']") is not None
        assert ("モデル" if name.startswith("ja/") else "model-labelled") in words(page.find(".//footer"))
        assert __version__ in words(page.find(".//footer"))


def test_each_books_position_is_on_the_rulings_page_and_on_its_own(pages):
    for ruling in all_rulings().values():
        for one in stances(ruling, books_of()):
            shown = [by_id(pages[f"rulings/{ruling.id}.html"], one.book.name)]
            shown += [by_id(pages[f"books/{one.book.name}.html"], ruling.id)] * (one.status != "absent")
            for text in map(words, shown):
                assert one.label in text
                assert one.says in text
                assert one.status == "absent" or one.source.words in text


@pytest.mark.parametrize("game", GAMES)
def test_every_scenario_has_an_anchor_with_each_written_reason(pages, game):
    for scenario in scenarios(game):
        text = words(by_id(pages[f"rulings/{scenario.id.partition('/')[0]}.html"], scenario.id))
        assert all(entry.book.base in text and entry.why in text for entry in scenario.expect), scenario.id
        assert scenario.about in text and all_rulings()[scenario.id.partition("/")[0]].question in text
        assert all(work_in(source_of(entry.book).short).words in text for entry in scenario.expect)
        played = [symbol(move["play"]) for move in scenario.ask.get("actions", ()) if "play" in move]
        assert all(text.count(card) > 1 for card in played if card in map(symbol, chain(*scenario.ask["hands"])))


def test_no_option_and_no_field_is_on_a_page_unless_it_is_folded_away_for_authors(site):
    for path in site.rglob("*.html"):
        html = re.sub(r'(?s)<details class="authors">.*?</details>|<a href="http.*?</a>', "", path.read_text("utf-8"))
        assert re.findall(r"\b[a-z]+_[a-z_]+\b|\bseat \d|free:|\{\w*\}", re.sub("<[^>]*>", " ", html)) == [], path


def test_each_books_winner_is_marked_in_words(pages):
    example = pages["rulings/yoromeki.html"].find(".//section[@class='example']")
    assert answers(example) == [
        ("♥K wins.", {"King of hearts": "wins"}),
        ("♥Q wins.", {"Queen of hearts": "wins"}),
        (
            "It depends on how the book is read: ♠A wins; or ♥Q wins.",
            {"Queen of hearts": "may win", "Ace of spades": "may win"},
        ),
    ]
    books = ["japanese-21", "japanese-100days; japanese-yuasat", "japanese-basic"]
    assert [one.text for one in example.iterfind(".//span[@class='rules']")] == books


def test_where_a_book_is_ambiguous_no_card_is_marked_as_certain(pages):
    tricks = [marks for said, marks in answers(pages["rulings/ladder.html"]) if "; or " in said]
    assert tricks
    assert all(len(marks) > 1 and set(marks.values()) == {"may win"} for marks in tricks)
    hands = [marks for said, marks in answers(pages["rulings/joker-follow.html"]) if "; or they may play" in said]
    assert hands
    assert all(marks["Joker"] == "maybe" and "legal" in marks.values() for marks in hands)


def test_the_index_marks_the_table_customs(pages):
    marked = {item[0].get("href") for item in pages["index.html"].iter("li") if "table custom" in words(item)}
    assert marked == {f"rulings/{one.id}.html" for one in all_rulings().values() if one.custom}


def test_two_books_are_compared_on_every_real_difference_and_no_other(pages):
    for pair in PAIRS:
        rows = pages[f"compare/{pair[0].name}--{pair[1].name}.html"].iterfind(".//tbody/tr")
        shown = {row[0][0].get("href"): (words(row[1]), words(row[2])) for row in rows}
        readings = [vars(default_reading(book, 5)) for book in pair]
        for name, option in OPTIONS[pair[0].game].items():
            points = [point for book in pair for point in points_of(book, [option])]
            is_a_table_matter = all(point.applies and not point.for_programs for point in points)
            if is_a_table_matter and readings[0][name] != readings[1][name] and not name.endswith("_stake"):
                assert f"../rulings/{option.ruling}.html" in shown, (pair, name)
        for cells in shown.values():
            first, second = (re.sub(r" \(a default: the book is silent\)", "", cell) for cell in cells)
            assert first != second, pair
        for option, by_book in real_differences(pair):
            for points, said in zip(by_book, shown[f"../rulings/{option.ruling}.html"], strict=True):
                assert all(text in said for text in in_sentences(points))


def test_a_japanese_page_has_no_english_sentence_but_the_titles_of_works(pages):
    cited = [text for book in books_of() for text in (source_of(book).short, "Bicycle")]
    cited += [one.heading for book in books_of() for one in source_of(book).passages.values() if one.heading]
    for name in (name for name in pages if name.startswith("ja/")):
        text = words(pages[name].find(".//main"))
        for title in sorted(cited, key=len, reverse=True):
            text = text.replace(title, "")
        assert re.findall(r"\b[a-z]+ [a-z]+ [a-z]+\b(?![-_:])", text) == [], name


def test_a_book_that_was_read_at_second_hand_is_never_cited_without_saying_so(pages):
    for name, page in pages.items():
        assert not re.search('Akagiri, "Napoleon"(?! ?.(mostly read at second hand|大部分は孫引き))', words(page)), name


def test_the_comparison_has_every_kind_of_difference_and_contradiction(pages):
    page = pages["compare.html"]
    assert "With 4 players, the lowest bid is 11." in words(page) and "a made bid scores once" in words(page).lower()
    written = [one.contradiction for book in books_of() for one in source_of(book).passages.values()]
    shown = [words(row[2]) for row in page.iterfind(".//table[@class='contradictions']/tbody/tr")]
    assert shown == list(filter(None, written))


@pytest.mark.slow
def test_a_second_run_gives_the_same_bytes_and_spares_other_files(site, tmp_path):
    others = {"notes.txt": b"mine", "rulings/mine.html": b"also mine"}
    (tmp_path / "rulings").mkdir()
    for name, data in (others | {"index.html": b"stale"}).items():
        (tmp_path / name).write_bytes(data)
    env = {"PYTHONHASHSEED": "2", "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    assert napref("site", "-o", tmp_path, "--force", env=env).returncode == 0
    assert contents(tmp_path) == contents(site) | others


@pytest.mark.parametrize("obstacle", ["out", "out/rulings"])
def test_a_file_in_place_of_a_folder_is_refused_and_kept(tmp_path, obstacle):
    (tmp_path / obstacle).parent.mkdir(exist_ok=True)
    (tmp_path / obstacle).write_text("mine")
    done = napref("site", "--output", tmp_path / "out")
    assert done.returncode == 2
    assert done.stderr.startswith(f"{tmp_path / obstacle}: ")
    assert contents(tmp_path) == {obstacle: b"mine"}


# In a browser


@pytest.fixture(scope="module")
def browser():
    with phone() as opened:
        yield opened


@pytest.fixture
def tab(browser, site):
    tab, trouble = browser
    trouble.clear()
    if tab.url != (start := (site / "rulings/players.html").as_uri()):
        tab.goto(start)
    yield tab
    assert trouble == []


def search(tab, site, query):
    """Where the matches lead, the best first."""
    tab.fill("#search input", query)
    links = tab.eval_on_selector_all("#found a", "links => links.map((link) => link.href)")
    return [link.removeprefix(f"{site.as_uri()}/") for link in links]


@pytest.mark.parametrize("step", [1, 7], ids=["every page", "one in seven"])
@pytest.mark.slow
def test_pages_open_fit_a_phone_and_link_to_what_is_there(tab, site, pages, step):
    survey = f"""JSON.stringify([
        ({SIDEWAYS})(),
        [...document.links].map((link) => link.href.replace(/[?][^#]*/, "")),
    ])"""
    places = {(site / name).as_uri() for name in pages}
    for name, page in pages.items():
        places |= {f"{(site / name).as_uri()}#{one.get('id')}" for one in page.iterfind(".//*[@id]")}
    for name in sorted(pages)[::step]:
        tab.goto((site / name).as_uri())
        sideways, links = json.loads(tab.evaluate(survey))
        assert sideways == 0, name
        assert set() < {link for link in links if link.startswith("file:")} <= places


@pytest.mark.parametrize(
    ("query", "first"),
    [
        ("yoromeki", "rulings/yoromeki.html"),
        ("ＹＯＲＯＭＥＫＩ", "rulings/yoromeki.html"),
        ("yorom", "rulings/yoromeki.html"),
        ("よろめき", "ja/rulings/yoromeki.html"),
        ("ﾖﾛﾒｷ", "ja/rulings/yoromeki.html"),
        ("セイム2", "ja/rulings/same-two.html"),
        ("ｾｲﾑ２", "ja/rulings/same-two.html"),
        ("副官", "ja/rulings/adjutant.html"),
        ("副官とは", "ja/rulings/adjutant.html"),
        ("ハートのQ", "ja/rulings/yoromeki.html"),
        ("♠A", "rulings/mighty.html"),
        ("A♠", "rulings/mighty.html"),
        ("everybody passes", "rulings/all-pass.html"),
        ("what if we all passed", "rulings/all-pass.html"),
        ("pool nap revoke", "rulings/revoke.html#nap-pool"),
        ("revoke", "rulings/revoke.html"),
        ("renege", "rulings/revoke.html"),
        ("Misery", "rulings/misere.html"),
        ('"no bid"', "rulings/all-pass.html"),
        ("BLÜCHER", "rulings/blucher.html"),
        ("who deals first?", "rulings/cut.html"),
        ("same_two_first_trick", "rulings/same-two.html"),
        ("nap-pool", "books/nap-pool.html"),
        ("how to play", "how-to-play/japanese-basic.html"),
        ("How to play Nap?", "how-to-play/nap-jaques.html"),
        ("ナポレオンの遊び方", "ja/how-to-play/japanese-basic.html"),
        ("nap-pool cheat sheet", "sheets/nap-pool.html"),
        ("who wins this trick", "trick.html"),
        ("ふくかん", "ja/rulings/adjutant.html"),
        ("how to play the joker when I can follow", "rulings/joker-follow.html"),
        ("japanese-21/yoromeki", "rulings/yoromeki.html#japanese-21"),
        (QUEEN_LEADS.upper(), f"rulings/yoromeki.html#{QUEEN_LEADS}"),
    ],
)
@pytest.mark.slow
def test_the_search_puts_the_right_page_first(tab, site, query, first):
    assert search(tab, site, query)[:1] == [first]


@pytest.mark.slow
def test_the_site_and_cite_give_a_question_the_same_ruling(tab):
    asked = [phrase for phrases in wording()["asked"].values() for phrase in phrases.split(" | ")[::4]]
    asked = [f"so {phrase} today" if phrase.isascii() else f"今日{phrase}かな" for phrase in asked]
    firsts = tab.evaluate("(asked) => asked.map((query) => rulingsFor(query)[0].id)", asked)
    entries = ranking.entries_of_the_rulings(books_of())
    weights = ranking.weights_in(entries)
    assert firsts == [ranking.ranked(query, entries, weights)[0].id for query in asked]
    assert [find(query).ruling.id for query in asked[::60]] == firsts[::60]


def test_a_japanese_query_brings_no_english_scenario(tab, site):
    assert [link for link in search(tab, site, "セイム2") if "#" in link] == []


def test_a_nap_trick_with_no_trumps_is_a_misere_and_its_link_can_be_copied(tab, site):
    tab.goto((site / "trick.html").as_uri() + "?game=nap&trump=none&cards=9C-AS-KC-2H")
    assert tab.inner_text("#in-short").startswith("The ♣K wins")
    tab.evaluate("navigator.clipboard.writeText = async (text) => (window.copied = text)")
    tab.get_by_role("button", name="Copy a link").click()
    assert tab.evaluate("window.copied") == tab.url and tab.inner_text("#copied") == "The link is copied."


def test_the_searchs_wording_is_for_rulings_that_exist():
    assert set(wording()["asked"]) == set(all_rulings())


@pytest.mark.slow
def test_the_search_finds_every_ruling_by_each_of_its_names(tab):
    names = [(name, one.id) for one in all_rulings().values() for name in (one.id, one.title, one.question, *one.names)]
    names += [(option.name, option.ruling) for options in OPTIONS.values() for option in options.values()]
    missed = """(names) => names.filter(([name, ruling]) => {
        const box = document.querySelector("#search input");
        box.value = name;
        box.dispatchEvent(new Event("input"));
        return !document.querySelector(`#found li:nth-child(-n+3) a[href$="/${ruling}.html"]`);
    })"""
    assert tab.evaluate(missed, names) == []


@pytest.mark.parametrize("query", ["<b>zzz</b>", "(.*", "z" * 200])
def test_the_search_says_when_nothing_matches(tab, site, query):
    assert search(tab, site, query) == []
    assert tab.get_by_role("status").inner_text() == f'Nothing matches "{query}".'
    assert tab.evaluate(SIDEWAYS) == 0
    assert search(tab, site, "") == []
    assert tab.text_content("#found").strip() == ""


def test_enter_goes_to_a_scenario_and_unfolds_it(tab, site):
    search(tab, site, QUEEN_LEADS)
    tab.press("#search input", "Enter")
    tab.wait_for_url((site / "rulings/yoromeki.html").as_uri() + f"#{QUEEN_LEADS}")
    assert tab.locator(":target .mark").first.is_visible()
    assert 0 <= tab.locator(":target").bounding_box()["y"] < 100


def test_rulings_come_before_the_few_scenarios_that_match(tab, site):
    assert [link for link in search(tab, site, "revoke") if "#" in link] == []
    found = ["#" in link for link in search(tab, site, "declarer revoked")]
    assert found == sorted(found) and 0 < sum(found) <= 3 < len(found) + 1


def test_back_brings_the_query_again(tab, site):
    search(tab, site, "no bid")
    tab.press("#search input", "Enter")
    tab.wait_for_url("**/all-pass.html")
    tab.go_back()
    tab.reload()
    assert tab.input_value("#search input") == "no bid"
    assert tab.locator("#found a").first.inner_text() == "Everyone passes"


@pytest.mark.parametrize("key", [{"isComposing": True}, {"keyCode": 229}])
def test_enter_does_nothing_while_an_input_method_is_composing(tab, site, key):
    search(tab, site, "よろめき")
    press = """(key) => {
        let clicked = false;
        document.querySelector("#found a").onclick = () => !(clicked = true);
        document.querySelector("#search input").dispatchEvent(new KeyboardEvent("keydown", {key: "Enter", ...key}));
        return clicked;
    }"""
    assert (tab.evaluate(press, key), tab.evaluate(press, {})) == (False, True)


def winners(tab):
    return tab.locator("#verdicts h3").all_inner_texts()


def test_a_trick_is_tapped_in_and_its_link_opens_it_again_in_either_language(tab, site):
    tab.get_by_role("link", name="Who wins?").click()
    tab.get_by_label("Trumps").select_option("C")
    for name in (
        "Four of hearts",
        "Queen of hearts",
        "Two of clubs",
        "Ace of spades",
        "King of hearts",
        "Two of clubs",
    ):
        tab.get_by_role("button", name=name).click()
    tab.get_by_role("button", name="Five of hearts").click()
    assert winners(tab) == ["♠A wins", "♥Q wins", "♠A or ♥Q wins (the rules are ambiguous)"]
    assert tab.evaluate(SIDEWAYS) == 0
    bar = tab.locator("#in-short")
    assert bar.inner_text() == "It depends on the rules: ♠A or ♥Q. See why."
    assert 0 < bar.bounding_box()["y"] < PHONE["height"]
    link, said = tab.get_attribute("#link", "href"), tab.inner_text("#verdicts")
    tab.goto("about:blank")
    tab.goto(link)
    assert tab.inner_text("#verdicts") == said and "because it is the Mighty" in said
    tab.get_by_role("link", name="日本語").click()
    tab.wait_for_url("**/ja/trick.html?*")
    assert len(winners(tab)) == 3 and "マイティ" in tab.inner_text("#verdicts")


def test_a_trick_can_be_entered_by_keyboard_and_naps_first_lead_sets_trumps(tab, site):
    tab.goto((site / "trick.html").as_uri() + "?game=nap&number=1&cards=<b>-3H-3H&trump=x")
    tab.focus("#pack button")
    for key in ("Enter", "Tab", "Space"):
        tab.keyboard.press(key)
    assert tab.input_value("[name=trump]") == "H" and "cards=3H-AS-KS" in tab.url
    assert winners(tab) == ["♥3 wins"]


@pytest.mark.parametrize("folder", ["", "ja/"])
@pytest.mark.slow
def test_each_sheet_prints_on_one_a4_page(tab, site, folder):
    for name in BOOKS:
        tab.goto((site / f"{folder}sheets/{name}.html").as_uri())
        assert len(re.findall(rb"/Type\s*/Page\b", tab.pdf(prefer_css_page_size=True))) == 1, name


@pytest.mark.slow
def test_a_clubs_own_rules_come_first_on_every_kind_of_page(tab, tmp_path):
    (tmp_path / "club.yaml").write_text("format: 1\nextends: japanese-21\nset: {yoromeki: queen-present, min_bid: 12}")
    assert napref("site", "--rules", tmp_path / "club.yaml", "-o", tmp_path / "site").returncode == 0
    for page, wanted in {
        "trick.html?cards=4H-QH-AS-KH-5H&trump=C": "♥K wins\n\nclub.yaml",
        "sheets/club.yaml.html": "The lowest bid is 12.",
        "compare/club.yaml--japanese-21.html": "The ♥Q topples the Mighty whenever they meet.",
        "rulings/yoromeki.html": "By your house rules, the ♥Q topples the Mighty whenever they meet.",
        "index.html?q=club.yaml+bids": "The bids (club.yaml)",
    }.items():
        tab.goto(f"{(tmp_path / 'site').as_uri()}/{page}")
        assert wanted in tab.inner_text("body"), page


def test_a_reader_can_click_from_the_index_to_a_scenario(tab):
    for name in ("napref", '"#29. Japanese Napoleon"', "Yoromeki", "See its scenario."):
        tab.get_by_role("link", name=name, exact=True).click()
        tab.wait_for_load_state()
    assert tab.locator("details[open]").get_attribute("id") == QUEEN_LEADS


def test_the_pages_follow_the_readers_choice_of_light_or_dark(tab):
    def brightness(scheme, part):
        tab.emulate_media(color_scheme=scheme)
        return sum(map(int, re.findall(r"\d+", tab.evaluate(f"getComputedStyle(document.body).{part}"))))

    assert brightness("dark", "backgroundColor") < 200 < 600 < brightness("dark", "color")
    assert brightness("light", "color") < 200 < 600 < brightness("light", "backgroundColor")
