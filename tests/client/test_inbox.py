from labyrinth.client.inbox import Inbox


class Scripted:
    def __init__(self):
        self.sent, self.coming = [], []

    def send(self, request):
        self.sent.append(request)

    def receive(self):
        messages, self.coming = self.coming, []
        return messages


def test_answers_find_their_askers_in_any_order_and_only_when_delivered():
    connection, heard = Scripted(), []
    inbox = Inbox(connection)
    for name in ("undo", "redo"):
        reply = inbox.ask(name, revision=3)
        reply.then = lambda answer, name=name: heard.append((name, answer["type"]))
    first, second = (request["id"] for request in connection.sent)
    connection.coming = [{"type": "refused", "id": second}, {"type": "ok", "id": first}]
    inbox.collect()
    assert heard == []
    inbox.deliver()
    assert heard == [("redo", "refused"), ("undo", "ok")]


def test_updates_queue_up_and_messages_of_a_later_release_are_ignored():
    connection = Scripted()
    inbox = Inbox(connection)
    updates = [{"type": "update", "revision": n, "scene": {}, "race": None} for n in (1, 2)]
    updates[0]["scene"]["stage"] = stage = {"spots": ["a1"]}
    connection.coming = [updates[0], {"type": "gossip"}, {"type": "ok", "id": 99}, updates[1]]
    inbox.deliver()
    assert list(inbox.updates) == updates
    assert inbox.updates[1]["scene"]["stage"] is stage
