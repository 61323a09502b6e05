connection =
    .offline = No connection. Your progress is safe, and this page carries on by itself when the connection is back.
    .tap-waits = No connection. Your tap is waiting, and goes through when the connection is back.
    .slow = No answer yet. The connection may be weak.
    .begun-again = The connection is back, and the table has been laid again. Carry on from what is on it now.
    .tap-void = Your last tap did not count, because the page had changed. Carry on from what is on it now.
