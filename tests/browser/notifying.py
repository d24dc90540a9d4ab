"""Notifications in Chromium, with a push service of our own in place of Google's."""

import json

from playwright.sync_api import expect

# Only the part that would reach the browser's own service is replaced, and the question that a
# browser with no window cannot ask.
OUR_SERVICE = """{
  const subscription = { toJSON: () => (%s), unsubscribe: async () => true };
  const known = () => localStorage.getItem("subscribed to");
  PushManager.prototype.getSubscription = async () => (known() ? subscription : null);
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    localStorage.setItem("subscribed to", applicationServerKey);
    return subscription;
  };
  Notification.requestPermission = async () => "granted";
  Object.defineProperty(Notification, "permission", { get: () => known() ? "granted" : "default" });
}"""
SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def with_push(new_page, service, **options):
    """A page, and the phone at which its notifications arrive."""
    page, phone = new_page(service_workers="allow", **options), service.phone()
    keys = dict(phone.subscription)
    subscription = {"endpoint": keys.pop("endpoint"), "keys": keys}
    page.context.add_init_script(OUR_SERVICE % json.dumps(subscription))
    return page, phone


def switch_on(within, label):
    within.get_by_label(label).check()
    expect(within.get_by_text("You will be told on this device.")).to_be_visible(timeout=60_000)


def put_in_pocket(page, hidden=True):
    with page.expect_response("**/hidden/") as said:
        page.evaluate(SET_HIDDEN, hidden)
    assert said.value.status == 204
