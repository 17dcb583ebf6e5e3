#!/bin/sh
# Starts this runtime. It needs no Java, and nothing on the PATH.
set -eu

case $0 in
    */*) script=$0 ;;
    *) script=./$0 ;;
esac
while [ -h "$script" ]; do
    link=$(command -p readlink "$script")
    case $link in
        /*) script=$link ;;
        *) script=${script%/*}/$link ;;
    esac
done
bin=${script%/*}

# In an ASCII locale the JVM cannot open a path with accents. A locale that is not installed counts as one.
case ${LC_ALL:-${LC_CTYPE:-${LANG:-C}}} in
    C | POSIX) charset= ;;
    *) charset=$(command -p locale charmap 2>/dev/null || true) ;;
esac
case $charset in
    '' | ANSI_X3.4-1968 | US-ASCII | ASCII) export LC_ALL={{locale}} ;;
esac

terminal=false
[ ! -t 2 ] || terminal=true

# The class path would be the working folder otherwise. DETENT_JAVA_OPTS is split into words, but not expanded as file names.
set -f
exec "$bin/java" "@$bin/../conf/jvm.options" "-Ddetent.terminal=$terminal" -Ddetent.command={{command}} \
    ${DETENT_JAVA_OPTS:-} -cp "$bin/../lib/detent" {{main}} "$@"
