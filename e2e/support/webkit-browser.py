#!/usr/bin/python3
"""One WebKit page for WebKitWebDriver, the size of a phone.

WebKit's own MiniBrowser keeps no storage while it is driven, so it cannot show what outlasts a fault.
Usage: webkit-browser.py PROFILE_FOLDER SCRIPT_FOR_EVERY_PAGE
"""

import sys

import gi

gi.require_version("Gtk", "3.0")
gi.require_version("WebKit2", "4.1")
from gi.repository import Gtk, WebKit2

profile, script = sys.argv[1:]

storage = WebKit2.WebsiteDataManager(base_data_directory=f"{profile}/data", base_cache_directory=f"{profile}/cache")
storage.set_network_proxy_settings(WebKit2.NetworkProxyMode.NO_PROXY, None)
storage.get_cookie_manager().set_persistent_storage(f"{profile}/cookies", WebKit2.CookiePersistentStorage.TEXT)
context = WebKit2.WebContext(website_data_manager=storage)
context.set_automation_allowed(True)
context.set_preferred_languages(["en-US"])

view = WebKit2.WebView(web_context=context, is_controlled_by_automation=True)
view.get_settings().set_enable_write_console_messages_to_stdout(True)
view.get_user_content_manager().add_script(
    WebKit2.UserScript(script, WebKit2.UserContentInjectedFrames.TOP_FRAME, WebKit2.UserScriptInjectionTime.START)
)
view.connect("close", Gtk.main_quit)

window = Gtk.Window(default_width=360, default_height=640)
window.add(view)
window.show_all()


def begin(_, session):
    about = WebKit2.ApplicationInfo()
    about.set_name("puluc-tests")
    session.set_application_info(about)
    session.connect("create-web-view", lambda _: view)


context.connect("automation-started", begin)
Gtk.main()
