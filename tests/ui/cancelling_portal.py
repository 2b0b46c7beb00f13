"""A program that stands in for the desktop's file chooser, and cancels every request at once."""
import dbus
import dbus.service
from dbus.lowlevel import SignalMessage
from dbus.mainloop.glib import DBusGMainLoop
from gi.repository import GLib

PORTAL, PATH = "org.freedesktop.portal", "/org/freedesktop/portal/desktop"
CANCELLED = 1
chooser_method = dbus.service.method(PORTAL + ".FileChooser", "ssa{sv}", "o",
                                     sender_keyword="sender")


class Portal(dbus.service.Object):
    def cancel(self, options, sender):
        request = f"{PATH}/request/{sender[1:].replace('.', '_')}/{options['handle_token']}"
        response = SignalMessage(request, PORTAL + ".Request", "Response")
        response.set_destination(sender)
        response.append(CANCELLED, {}, signature="ua{sv}")
        GLib.idle_add(lambda: self.connection.send_message(response) and False)
        return request

    @chooser_method
    def OpenFile(self, parent, title, options, sender):
        return self.cancel(options, sender)

    @chooser_method
    def SaveFile(self, parent, title, options, sender):
        return self.cancel(options, sender)


if __name__ == "__main__":
    bus = dbus.SessionBus(mainloop=DBusGMainLoop())
    portal, name = Portal(bus, PATH), dbus.service.BusName(PORTAL + ".Desktop", bus)
    print("ready", flush=True)
    GLib.MainLoop().run()
