# Builds what is missing or stale, for detent.cmd. It follows build.sh.
Set-Location -LiteralPath $env:DETENT_ROOT
$target = 'tools\cli\target'
$stamp = "$target\built"
$log = "$env:DETENT_ROOT$target\build.log"

function Say($text) { [Console]::Error.WriteLine($text) }

function Test-Built {
    $made = $stamp, "$target\sdk\lib\modules\detent-cli.jar", "$target\module-path.txt",
        'examples\lantern\target\lantern.jar', 'examples\courier\target\courier.jar'
    if ((Test-Path $made) -contains $false) { return $false }
    if (-not (Get-Content -Raw -Encoding UTF8 "$target\module-path.txt").Contains($env:DETENT_ROOT)) { return $false }
    $built = (Get-Item $stamp).LastWriteTimeUtc
    $modules = 'modules\*', 'plugins\*', 'tools\cli', 'tools\distribution', 'tools\packager', 'examples\lantern',
        'examples\courier'
    $sources = @(Get-Item pom.xml) + @(Get-ChildItem -Recurse schemas, tools\templates) +
        @($modules | ForEach-Object { Get-Item "$_\pom.xml"; Get-Item "$_\src\main" | Get-ChildItem -Recurse })
    -not ($sources | Where-Object { $_.LastWriteTimeUtc -gt $built })
}

function Test-LacksNatives {
    $env:DETENT_COMMAND -eq 'link' -and @(Get-ChildItem "$target\sdk\lib\natives").Count -lt 5
}

function Invoke-Build($option) {
    $started = [DateTime]::UtcNow
    cmd /c ".\mvnw.cmd -B -ntp -Dquick -Dmaven.test.skip $option -pl tools/cli -am package >$target\build.log 2>&1"
    if ($LASTEXITCODE -ne 0) { return $false }
    (Get-Item $stamp).LastWriteTimeUtc = $started
    $true
}

if ((Test-Built) -and -not (Test-LacksNatives)) { exit 0 }

# Windows frees the lock when this process ends, however it ends.
New-Item -ItemType Directory -Force $target -ErrorAction Stop | Out-Null
$lock = $null
$waited = $false
while (-not $lock) {
    try {
        $lock = [IO.File]::Open("$env:DETENT_ROOT$target\build.lock", 'OpenOrCreate', 'ReadWrite', 'None')
    } catch [IO.IOException] {
        if (-not $waited) { Say 'detent: waiting for another build' }
        $waited = $true
        Start-Sleep 1
    }
}

if (-not (Test-Built)) {
    if (Test-Path "$target\module-path.txt") {
        Say 'detent: building what has changed'
    } else {
        Say 'detent: building; the first build downloads its tools and takes a few minutes'
    }
    if (-not (Invoke-Build '-Dlean')) {
        Remove-Item $stamp -ErrorAction SilentlyContinue
        Select-String -LiteralPath $log -Pattern '^\[ERROR\]' | ForEach-Object { Say $_.Line }
        Say "detent: the build failed; its log is $log"
        exit 1
    }
}
if (Test-LacksNatives) {
    Say 'detent: fetching the natives of other platforms'
    if (-not (Invoke-Build '-Dsdk.archive=false')) {
        Say "detent: that failed, so only this platform can be linked; see $log"
    }
}
exit 0
