#!/bin/sh
# Opens the app on the folder xqsheet in your home folder. Closing the window stops it.
program="$(dirname "$0")/xqsheet"
# A Linux file manager gives it no window of its own.
if [ ! -t 1 ] && [ $# = 0 ] && command -v x-terminal-emulator > /dev/null; then
  exec x-terminal-emulator -e "$program" serve --documents
fi
exec "$program" serve --documents "$@"
