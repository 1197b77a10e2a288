"""Games that last: finding them again, keeping a seat, and what happened meanwhile."""

import json
import re

import pytest
from playwright.sync_api import expect

from browser.phone import HOUSE, seated
from served import eventually

pytestmark = pytest.mark.slow

HIDE = """hidden => {
    Object.defineProperty(document, 'hidden', {value: hidden, configurable: true});
    document.dispatchEvent(new Event('visibilitychange', {bubbles: true}));
}"""
NOTE_REVISIONS = """window.shown = [];
new MutationObserver(() => {
    const revision = Number(document.querySelector('.game')?.dataset.revision ?? shown.at(-1));
    if (revision >= 0 && revision !== shown.at(-1)) shown.push(revision);
}).observe(document, {subtree: true, childList: true, attributes: true});"""


def keeps(page, table):
    return eventually(lambda: any(table.id in c["value"] for c in page.context.cookies()))


def clear_script_storage(page):
    """As Safari does. The page is left first, and with it the tab's history."""
    origin = page.page.evaluate("location.origin")
    page.page.goto("about:blank")
    page.context.new_cdp_session(page.page).send(
        "Storage.clearDataForOrigin",
        {"origin": origin, "storageTypes": "local_storage,indexeddb,service_workers"},
    )


def listed(page):
    return page.page.locator(".own-games li").evaluate_all("all => all.map(li => li.dataset.table)")


def test_two_games_are_found_after_cleared_storage_and_a_restart_the_waiting_one_first(
    serve, phone
):
    server, page = serve(), phone()
    waits, other = server.open("junior"), server.open("master", first=1)
    rivals = []
    for table in (waits, other):
        keeps(page.join(table.link), table)
        rivals.append(table.join(name="Bo").token)
    clear_script_storage(page)
    server.restart()

    page.visit(server.url).sees(".own-games .waits", "Your turn")
    assert page.page.evaluate("[localStorage.length, document.cookie]") == [0, ""]
    assert listed(page) == [waits.id, other.id]
    page.sees(f'[data-table="{other.id}"]', "Bo’s turn")
    assert page.page.locator('[rel="icon"]').get_attribute("href") == "icon-turn.png"
    assert page.serious_faults() == []

    rival = other.join(rivals[1])
    while rival.caught_up()["actions"]:
        rival.play(other.good_move())
    expect(page.page.locator(".own-games .waits")).to_have_count(2)
    page.tap(".next-game")
    page.sees(".spot.offered")
    assert page.page.url.endswith(f"#{waits.id}")
    while waits.game().actor == 0:
        page.play(waits.game(), waits.good_move())
    page.sees(".next-game", "Master")
    page.tap(".next-game")
    page.sees(".banner.own")
    assert page.page.url.endswith(f"#{other.id}")


def test_with_cleared_storage_the_invitation_leads_back_to_the_same_seat(server, phone):
    table, page = server.open(players=["guest"] * 3), phone()
    keeps(page.join(table.link, "Ada"), table)
    clear_script_storage(page)
    page.join(table.link).sees(".seat.own", "Ada")
    assert table.owner().update["company"]["empty"] == [1, 2]
    expect(page.page.get_by_label("Your name")).to_have_count(0)


def test_a_stranger_at_the_plain_address_is_told_of_no_table_and_no_name(server, phone):
    table = server.open(names=["Adelheid", None])
    table.seated()
    page, bodies = phone(), []
    page.page.on("response", lambda answer: "/api/" in answer.url and bodies.append(answer))
    page.visit(server.url).sees("main", "open the link that you were sent")
    assert [answer.json()["games"] for answer in bodies] == [[]]
    assert page.context.cookies() == []
    page.visit(f"{server.url}#{table.id}").sees("main", "Copy all of it")
    assert "Adelheid" not in page.page.content()


def test_a_page_of_another_port_gets_nothing_by_the_cookie(server, phone):
    table, page = server.open(), phone()
    keeps(page.join(table.link), table)
    page.page.route(f"http://{HOUSE}:1234/", lambda route: route.fulfill(body="Another site"))
    page.page.goto(f"http://{HOUSE}:1234/")
    reach = """async (url) => Promise.all(['text/plain', 'application/json'].map((type) =>
        fetch(url, {method: 'POST', credentials: 'include', body: '{"seats": []}',
            headers: {'Content-Type': type}}).then((answer) => answer.text(), () => 'nothing')))"""
    url = f"{server.url}api/own/games".replace("127.0.0.1", HOUSE)
    assert page.page.evaluate(reach, url) == ["nothing"] * 2


def test_a_seat_is_carried_to_another_device_by_a_code(server, phone):
    old, new = phone(), phone()
    table, _ = seated(server, old)
    old.press("Settings")
    old.press("Play on another device")
    code = old.page.locator(".code").inner_text()
    new.visit(server.url).tap(new.page.get_by_text("I have a code"))
    new.page.get_by_label("Code").fill("AAAAA-AAAAA")
    new.page.keyboard.press("Enter")
    new.sees(".toast", "That code is wrong")
    new.page.get_by_label("Code").fill(code.lower())
    new.page.keyboard.press("Enter")
    new.sees(".spot.offered")
    new.play(table.game(), table.good_move())
    old.at_rest(1)
    keeps(new, table)


def test_someone_who_has_lost_everything_asks_and_the_other_player_lets_them_in(server, phone):
    table = server.open()
    lost, friend, new = table.join(name="Ada"), phone().join(table.link), phone()
    lost.close()
    friend.press("Settings")
    friend.press("Let someone back in")
    new.visit(friend.page.get_by_label("Link", exact=True).input_value())
    for answer in ("No", "Allow"):
        new.page.get_by_role("button", name="Ada").press("Enter")
        number = new.page.locator(".code").inner_text()
        friend.sees("dialog .question", f"Ada’s seat. Their screen shows {number}")
        friend.press(answer)
        new.sees("main", "have said no" if answer == "No" else "Your turn")
    new.sees(".seat.own", "Ada")


def test_a_guest_sees_the_handicap_and_picks_a_seat(server, phone):
    table = server.open(seat_rules={"1": {"goal-deck": {"cards": 3}}}, names=[None, "Mia"])
    child = phone().visit(table.link)
    child.sees(".door-seat:last-child", "Cards to find: 3")
    assert child.serious_faults() == []
    child.tap(".door-seat:last-child")
    child.sees(".seat.own", "Mia")
    phone().join(table.link).sees(".seat.own", "Red")


def test_a_wrong_tap_at_the_door_can_be_taken_back(server, phone):
    table = server.open(names=["Mum", "Dad"])
    mum, dad = table.join(), phone().visit(table.link)
    dad.tap(".held .door-seat")
    mum.until(lambda update: update["company"]["asked"])
    dad.press("Cancel")
    mum.until(lambda update: not update["company"]["asked"])
    dad.sees("main", "Choose your seat")
    dad.page.get_by_role("button", name="Dad").press("Enter")
    dad.sees(".seat.own", "Dad")


def test_someone_elses_link_opens_beside_ones_own_seat(server, phone):
    table, dad = server.open(), phone()
    dad.join(table.link)
    link = table.owner().ask("seat-link", seat=1)["links"][0]["url"]
    for _ in range(2):
        dad.join(link).sees(".seat.own", "Blue")
        assert "?player=2#" in dad.page.url
        dad.join(table.link).sees(".seat.own", "Red")


def test_a_new_link_opened_in_the_same_browser_also_mends_the_old_invitation(server, phone):
    page = phone()
    table, _ = seated(server, page)
    page.join(table.owner().ask("reissue-seat", seat=0)["links"][0]["url"])
    page.join(table.link).sees(".spot.offered")


def test_coming_back_plays_the_moves_since_ones_turn_and_only_once(server, phone):
    table, page = server.open(players=["guest"] * 3, first=1), phone()
    page.context.add_init_script(NOTE_REVISIONS)
    page.join(table.link).page.goto("about:blank")
    rivals = {rival.seat: rival for rival in table.seated()}

    def others_play():
        while (actor := table.game().actor) != 0:
            rivals[actor].play()

    others_play()
    page.join(table.link).sees(".banner.own")
    assert page.page.evaluate("shown") == [0, 1, 2, 3, 4]
    page.page.reload()
    page.sees(".banner.own")
    assert page.page.evaluate("shown") == [4]

    while table.game().actor == 0:
        page.play(table.game(), table.good_move())
    page.at_rest(6)
    page.page.evaluate(HIDE, True)
    others_play()
    page.at_rest(10)
    page.page.evaluate("shown.length = 0")
    page.page.evaluate(HIDE, False)
    page.sees(".banner", "While you were away")
    page.sees(".banner.own")
    assert page.page.evaluate("shown")[-5:] == [6, 7, 8, 9, 10]


def test_a_series_has_a_tally_and_each_game_can_be_replayed(server, phone):
    table = server.open("junior", ["guest", "hard"], seed=1)
    page, owner = phone().join(table.link), table.owner()
    owner.ask("stand-in", seat=0, bot="gentle")
    page.page.goto("about:blank")  # or the bots would wait for it
    for deal in range(2):
        owner.until(lambda update, deal=deal: update["deal"] == deal and update["verdict"])
        if not deal:
            owner.ask("rematch")
    update = owner.update
    winners = [*update["earlier"][0]["winners"], *update["view"]["outcome"]["winners"]]
    page.join(table.link).sees(".tally")
    expect(page.page.locator(".tally b")).to_have_text([str(winners.count(n)) for n in (0, 1)])
    page.press("Earlier games")
    page.tap(".earlier-game")
    page.press("Review")
    slider = page.page.get_by_role("slider")
    page.tap(page.page.locator(".points .slip").first)
    page.sees(".points p", "reach")
    page.press("The better turn")
    page.sees(".screen.better")
    slider.press("Home")
    page.press("Play")
    expect(slider).not_to_have_value("0")
    page.press("Pause")
    early = page.page.evaluate("document.querySelector('.replay canvas').toDataURL()")
    slider.press("End")
    page.sees(".replay .told", update["earlier"][0]["verdict"])
    assert page.page.evaluate("document.querySelector('.replay canvas').toDataURL()") != early
    assert int(slider.input_value()) == owner.ask("replay", game=0)["length"]
    slider.press("Home")
    page.press("Try from here")
    page.sees(".banner.own")
    page.press("Back")
    page.sees(".tally")


def test_a_reaction_shows_at_the_pawn_unless_they_are_muted(server, phone):
    page = phone()
    table, rival = seated(server, page)
    page.press("React")
    page.press("Well played!")
    eventually(lambda: rival.next() == {"type": "reaction", "seat": 0, "reaction": "clap"})
    rival.ask("react", reaction="wow")
    shown = page.page.get_by_alt_text("Blue: Wow!")
    shown.evaluate("image => image.decode()")  # until then it has no height
    bubble = shown.bounding_box()
    tile = page.spot(table.game().view(0)["pawns"][1]).bounding_box()
    assert bubble["x"] < tile["x"] + tile["width"] / 2 < bubble["x"] + bubble["width"]
    assert tile["y"] - tile["height"] < bubble["y"] + bubble["height"] < tile["y"] + tile["height"]
    page.press("React")
    page.tap(page.page.get_by_role("switch", name="Show reactions"))
    rival.ask("react", reaction="heart")
    rival.ask("name", name="Bo")
    page.sees(".seats", "Bo")
    assert page.page.get_by_alt_text(re.compile("Thank you")).count() == 0


def test_the_time_left_is_shown_and_counts_down(server, phone):
    page = phone()
    seated(server, page, turn_seconds=3 * 24 * 3600)
    page.sees(".time-left", "3 days")
    seated(server, page := phone(), turn_seconds=300)
    label = page.page.locator(".time-left")
    expect(label).to_have_text(re.compile(r"^4:\d\d$"))
    expect(label).not_to_have_text(label.inner_text())


def test_a_notification_comes_only_if_asked_for_and_only_while_the_tab_is_hidden(server, phone):
    table, page = server.open(first=1), phone(permissions=["notifications"])
    page.context.add_init_script(
        """window.told = [];
        Object.defineProperty(Notification, 'permission', {value: 'granted'});
        Notification.requestPermission = async () => 'granted';
        ServiceWorkerRegistration.prototype.showNotification = async (title, {body}) =>
            told.push([title, body]);"""
    )
    page.page.goto(table.link)  # by its loopback address it is a secure context
    page.sees(".maze")
    rival, icon = table.join(), page.page.locator('[rel="icon"]')

    def a_round(hidden):
        page.page.evaluate(HIDE, hidden)
        rival.play(), rival.play()
        expect(icon).to_have_attribute("href", "icon-turn.png")
        page.page.evaluate(HIDE, False)
        page.sees(".banner.own")
        while table.game().actor == 0:
            page.play(table.game(), table.game().actions()[-1])
        expect(icon).to_have_attribute("href", "icon.png")

    a_round(hidden=True)
    page.press("Settings")
    page.tap(page.page.get_by_role("switch", name="Tell me when it is my turn"))
    page.press("Close")
    a_round(hidden=False)
    page.page.evaluate(HIDE, True)
    rival.play(), rival.play()
    assert eventually(lambda: page.page.evaluate("told")) == [["Your turn", "Treasures"]]


def test_the_page_can_go_on_a_home_screen_and_a_browser_that_is_too_old_is_told(server, phone):
    page = phone().visit(server.url)
    found = page.context.new_cdp_session(page.page).send("Page.getAppManifest")
    manifest = json.loads(found["data"])
    assert (found["errors"], manifest["display"]) == ([], "standalone")
    for icon in manifest["icons"]:
        decodes = "src => Object.assign(new Image(), {src}).decode().then(() => true)"
        assert page.page.evaluate(decodes, icon["src"])
    old = phone(locale="de")
    old.context.add_init_script("delete window.structuredClone")
    old.visit(server.open().link).sees("#page", "zu alt")
    assert server.api("GET", "tables")[1]["tables"][0]["empty"] == [0, 1]
