connection =
    .offline = No connection. Your progress is safe, and this page carries on by itself when the connection is back.
    .slow = No answer yet. The connection may be weak.
    .tap-lost = The connection is back. If your last tap has done nothing, tap again.
    .begun-again = The connection is back, but your last taps did not count. Carry on from what is on the table now.
