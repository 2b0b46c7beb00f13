"""A mouse and a keyboard that cost no process for each event, and can wait for a window to read
what they sent."""
import ctypes
import select
from ctypes import POINTER, byref, c_char_p, c_int, c_long, c_uint, c_ulong, c_void_p

CLIENT_MESSAGE = 33
SUBSTRUCTURE_NOTIFY = 1 << 19
MODIFIERS = {"ctrl": "Control_L", "shift": "Shift_L", "alt": "Alt_L"}


class Message(ctypes.Structure):
    """An XClientMessageEvent, with room for any other event."""
    _fields_ = [("type", c_int), ("serial", c_ulong), ("was_sent", c_int), ("display", c_void_p),
                ("window", c_ulong), ("kind", c_ulong), ("format", c_int), ("data", c_long * 24)]


def library(name, **signatures):
    loaded = ctypes.CDLL(name)
    for function, (result, *arguments) in signatures.items():
        getattr(loaded, function).restype = result
        getattr(loaded, function).argtypes = arguments
    return loaded


X = library(
    "libX11.so.6", XOpenDisplay=(c_void_p, c_char_p), XCloseDisplay=(c_int, c_void_p),
    XSetErrorHandler=(c_void_p, c_void_p), XDefaultRootWindow=(c_ulong, c_void_p),
    XConnectionNumber=(c_int, c_void_p), XInternAtom=(c_ulong, c_void_p, c_char_p, c_int),
    XSelectInput=(c_int, c_void_p, c_ulong, c_long), XPending=(c_int, c_void_p),
    XSendEvent=(c_int, c_void_p, c_ulong, c_int, c_long, POINTER(Message)),
    XNextEvent=(c_int, c_void_p, POINTER(Message)), XStringToKeysym=(c_ulong, c_char_p),
    XKeysymToKeycode=(ctypes.c_ubyte, c_void_p, c_ulong))
XTEST = library(
    "libXtst.so.6", XTestFakeMotionEvent=(c_int, c_void_p, c_int, c_int, c_int, c_ulong),
    XTestFakeButtonEvent=(c_int, c_void_p, c_uint, c_int, c_ulong),
    XTestFakeKeyEvent=(c_int, c_void_p, c_uint, c_int, c_ulong))
# Xlib would end this process on hearing that the window has gone.
IGNORE_ERROR = ctypes.CFUNCTYPE(c_int, c_void_p, c_void_p)(lambda display, error: 0)


def click_at_once(button, times):
    """In one write to the X server, so that no busy moment of this process can part the clicks."""
    display = X.XOpenDisplay(None)
    for down in (True, False) * times:
        XTEST.XTestFakeButtonEvent(display, button, down, 0)
    X.XCloseDisplay(display)


class Hands:
    def __init__(self, editor, window):
        self.editor, self.window = editor, window
        self.display = X.XOpenDisplay(None)
        self.handler = X.XSetErrorHandler(IGNORE_ERROR)
        self.protocols, self.ping = (X.XInternAtom(self.display, name, False)
                                     for name in (b"WM_PROTOCOLS", b"_NET_WM_PING"))
        X.XSelectInput(self.display, X.XDefaultRootWindow(self.display), SUBSTRUCTURE_NOTIFY)

    def close(self):
        X.XCloseDisplay(self.display)
        X.XSetErrorHandler(self.handler)

    def move(self, point):
        XTEST.XTestFakeMotionEvent(self.display, -1, *point, 0)

    def button(self, number, down):
        XTEST.XTestFakeButtonEvent(self.display, number, down, 0)

    def click(self, number):
        self.button(number, True)
        self.button(number, False)

    def hold(self, keys, down):
        for key in keys:
            code = X.XKeysymToKeycode(self.display,
                                      X.XStringToKeysym(MODIFIERS.get(key, key).encode()))
            assert code, f"there is no key {key!r}"
            XTEST.XTestFakeKeyEvent(self.display, code, down, 0)

    def press(self, chord):
        """Such as "ctrl+shift+z"."""
        self.hold(chord.split("+"), True)
        self.hold(reversed(chord.split("+")), False)

    def catch_up(self):
        """GTK answers a window manager's ping in its turn among the other events."""
        message = Message(type=CLIENT_MESSAGE, window=self.window, kind=self.protocols, format=32)
        message.data[:3] = self.ping, 0, self.window
        X.XSendEvent(self.display, self.window, False, 0, byref(message))

        def answered():
            while (X.XPending(self.display)
                   or select.select([X.XConnectionNumber(self.display)], [], [], 0.5)[0]):
                if X.XPending(self.display):
                    X.XNextEvent(self.display, byref(message))
                    if message.type == CLIENT_MESSAGE and message.data[:2] == [self.ping, 0]:
                        return True
        self.editor.wait(answered, "the editor to read its input")
