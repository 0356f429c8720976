#!/bin/sh
# Usage: run-browser.sh WORKSPACE BROWSER [FLAG...]
#
# Java can hand a child only descriptors 0 to 2, and the browser wants its DevTools pipe on 3 and 4. The browser quits
# when that pipe closes, so it follows Porthole even after kill -9; this shell then removes the workspace.
workspace=$1
shift
# Ctrl-C reaches the whole process group, and this shell must live to clean up.
trap '' INT HUP
exec 3<&0 4>&1 </dev/null >/dev/null
# Under root the browser would rank some of its threads above the page, Porthole and the site, which it then waits for.
if setpriv --bounding-set -sys_nice true 2>/dev/null; then
  set -- setpriv --bounding-set -sys_nice "$@"
fi
# The browser would quit at Ctrl-C, before a run's clean-up, so it gets a process group of its own. A plain shell cannot make one.
if command -v perl >/dev/null; then
  export PERL_BADLANG=0
  # shellcheck disable=SC2016 # The variables are Perl's.
  set -- perl -e 'setpgrp; exec @ARGV; warn "$ARGV[0]: $!\n"; exit 127' -- "$@"
fi
"$@" &
browser=$!
trap '' TERM PIPE
# Only the browser's exit status is still to be written to the log.
exec 3<&- 4>&- 5>&2 2>/dev/null
# A browser that hangs does not see its pipe close.
(
  while kill -0 "$PPID"; do
    kill -0 "$browser" || exit
    sleep 1
  done
  sleep 3
  # The executable may be a script that runs the browser as its child.
  pkill -9 -P "$browser"
  kill -9 "$browser"
) 5>&- &
guard=$!
wait "$browser"
printf '\nporthole-exit-status %d\n' $? >&5
exec 5>&-
kill -9 "$guard"
# The browser's helpers may still write for a moment after it has gone. A Porthole that is waiting for them may end the
# first sleep along with the browser, and needs this shell to stay.
sleep 1 || sleep 2
# A browser that was killed leaves its socket's directory, which is outside a workspace with a long path.
if socket=$(readlink "$workspace/profile/SingletonSocket"); then
  rm -f "$socket" "${socket%/*}/SingletonCookie"
  rmdir "${socket%/*}"
fi
rm -rf "$workspace"
