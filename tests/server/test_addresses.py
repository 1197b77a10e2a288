import ifaddr
import pytest

from labyrinth import TableError
from labyrinth.protocol.links import TableLink
from labyrinth.server.addresses import Listening, listening_for, urls_of

ADAPTERS = {
    "lo": "127.0.0.1",
    "docker0": "172.17.0.1",
    "tailscale0": "100.101.102.103",
    "vEthernet (WSL)": "192.168.80.1",
    "eth1": "169.254.3.4",
    "wlan0": "10.0.0.7",
}
LINK = TableLink("http://10.0.0.7:8765/", "abcdefghijklmnop", "token")


def test_a_home_networks_address_comes_first_the_others_are_offered_and_a_url_overrides(
    monkeypatch,
):
    adapters = [ifaddr.Adapter(n, n, [ifaddr.IP(ip, 24, n)]) for n, ip in ADAPTERS.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    hosts = ["10.0.0.7", "192.168.80.1", "172.17.0.1", "100.101.102.103", "169.254.3.4"]
    assert urls_of(Listening(), 80) == [f"http://{host}:80/" for host in hosts]
    public = listening_for(url="https://Example.org/games")
    assert urls_of(public, 80) == ["https://example.org/games/"]
    del adapters[1:]
    assert urls_of(Listening(), 80) == ["http://127.0.0.1:80/"]


@pytest.mark.slow
def test_a_real_server_puts_its_public_url_in_every_link(serve):
    server = serve("--url", "https://games.example/maze")
    table = server.open()
    assert table.link.startswith("https://games.example/maze/#")
    assert [link["url"] for link in table.owner().ask("invitation")["links"]] == [table.link]


@pytest.mark.parametrize("form", ["{}", " <{}>\r\n", "{}.", "“{}”"])
def test_a_link_is_read_as_people_pass_it_on(form):
    for text in (str(LINK), str(LINK).removeprefix("http://"), str(LINK).replace("#a", "#A")):
        assert TableLink.parse(form.format(text)) == LINK


@pytest.mark.parametrize(
    "text", ["", LINK.url, f"{LINK.url}#key=abc", str(LINK).replace("http", "file"), "http://[#a.b"]
)
def test_what_is_no_link_is_refused(text):
    with pytest.raises(TableError, match="not a link to a table"):
        TableLink.parse(text)


@pytest.mark.parametrize("vpn", ["proton0", "nordlynx", "england", "Sophos TAP Adapter"])
@pytest.mark.parametrize(
    ("home", "address"),
    [("wlp2s0", "10.9.0.7"), ("en0", "172.20.10.2"), ("Intel(R) Wi-Fi 6 AX201", "10.9.0.7")],
)
def test_a_vpn_comes_after_the_wifi_whatever_it_is_called(monkeypatch, vpn, home, address):
    named = {vpn: "10.2.0.2", home: address}
    adapters = [ifaddr.Adapter(n, n, [ifaddr.IP(ip, 24, n)]) for n, ip in named.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert urls_of(Listening(), 80) == [f"http://{address}:80/", "http://10.2.0.2:80/"]
