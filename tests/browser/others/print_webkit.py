"""print_webkit.py PAGE.html OUT.pdf a4|letter: prints as WebKit does, which its WebDriver cannot."""

import sys
from pathlib import Path

import gi

gi.require_version("Gtk", "3.0")
gi.require_version("WebKit2", "4.1")
from gi.repository import Gtk, WebKit2

page, out, paper = sys.argv[1:]


def print_when_loaded(view: WebKit2.WebView, event: WebKit2.LoadEvent) -> None:
    if event != WebKit2.LoadEvent.FINISHED:
        return
    settings = Gtk.PrintSettings()
    settings.set_printer("Print to File")
    settings.set("output-file-format", "pdf")
    settings.set("output-uri", Path(out).resolve().as_uri())
    setup = Gtk.PageSetup()
    setup.set_paper_size(Gtk.PaperSize.new({"a4": "iso_a4", "letter": "na_letter"}[paper]))
    view.operation = WebKit2.PrintOperation(web_view=view, print_settings=settings, page_setup=setup)
    view.operation.connect("finished", lambda _: Gtk.main_quit())
    view.operation.print_()


view = WebKit2.WebView()
view.connect("load-changed", print_when_loaded)
view.load_uri(Path(page).resolve().as_uri())
Gtk.main()
