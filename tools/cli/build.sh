# Builds what is missing or stale. The detent script reads this in a subshell, with its own arguments, in the checkout.

target=tools/cli/target
stamp=$target/built
lock=$target/build.lock

is_built() (
    [ -f $stamp ] && [ -f $target/sdk/lib/modules/detent-cli.jar ] && [ -f $target/detent-cli.jar ] || exit 1
    [ -f examples/lantern/target/lantern.jar ] && [ -f examples/courier/target/courier.jar ] || exit 1
    # The paths are absolute, so a checkout that was moved or copied needs its own.
    grep -qsF "$root/modules/" $target/module-path.txt || exit 1
    set -- pom.xml schemas tools/templates
    for module in modules/* plugins/* tools/cli tools/distribution tools/packager examples/lantern examples/courier; do
        set -- "$@" "$module/pom.xml" "$module/src/main"
    done
    [ -z "$(find "$@" -newer $stamp 2>/dev/null)" ] || exit 1
    set -f
    IFS=:
    for jar in $(cat $target/module-path.txt); do
        [ -f "$jar" ] || exit 1
    done
)

# Only a link that is given another JDK waits for the natives of other platforms.
lacks_natives() {
    case "$*" in
        link*' --jdk'*) ;;
        *) return 1 ;;
    esac
    for each in linux-x64 linux-arm64 windows-x64 macos-x64 macos-arm64; do
        [ -d $target/sdk/lib/natives/$each ] || return 0
    done
    return 1
}

is_abandoned() {
    owner=$(cat $lock 2>/dev/null) && [ -n "$owner" ] && ! kill -0 "$owner" 2>/dev/null
}

take_lock() {
    mkdir -p $target 2>/dev/null && [ -w $target ] || fail "cannot build, since $root/$target cannot be written"
    waited=
    until (set -C && echo $$ >$lock) 2>/dev/null; do
        # Of those who find it abandoned, one at a time looks again, so that none removes a new owner's lock.
        if is_abandoned && mkdir $lock.clearing 2>/dev/null; then
            ! is_abandoned || rm -f $lock
            rmdir $lock.clearing
        else
            [ -n "$waited" ] || echo "detent: waiting for another build; if there is none, delete $root/$lock" >&2
            waited=yes
            sleep 1
        fi
    done
    trap 'rm -f $lock' EXIT
    trap 'exit 130' INT
    trap 'exit 143' TERM
}

build() {
    touch $target/build-started
    sh ./mvnw -B -ntp -Dquick -Dmaven.test.skip "$1" -pl tools/cli -am package </dev/null >$target/build.log 2>&1 &&
        touch -r $target/build-started $stamp # A file that was edited during the build is then stale.
}

if ! is_built || lacks_natives "$@"; then
    take_lock
    if ! is_built; then
        if [ -f $target/module-path.txt ]; then
            echo "detent: building what has changed" >&2
        else
            echo "detent: building; the first build downloads its tools and takes a few minutes" >&2
        fi
        if ! build -Dlean; then
            rm -f $stamp
            grep '^\[ERROR\]' $target/build.log >&2 || tail -n 30 $target/build.log >&2
            fail "the build failed; its log is $root/$target/build.log"
        fi
    fi
    if lacks_natives "$@"; then
        echo "detent: fetching the natives of other platforms" >&2
        build -Dsdk.archive=false ||
            echo "detent: that failed, so only this platform can be linked; see $root/$target/build.log" >&2
    fi
fi
