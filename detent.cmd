@echo off
rem Runs the Detent command line from this checkout, after building whatever is missing or stale.
setlocal
set "DETENT_ROOT=%~dp0"
set "TARGET=%DETENT_ROOT%tools\cli\target"
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"

if not exist "%TARGET%\detent-cli.jar" goto build
if not exist "%TARGET%\module-path.txt" goto build
powershell -NoProfile -Command "Set-Location -LiteralPath $env:DETENT_ROOT; $paths = Get-Item tools\cli\target\module-path.txt; if (-not (Get-Content -Raw $paths.FullName).Contains($env:DETENT_ROOT)) { exit 1 }; $sources = @(Get-Item pom.xml, *\*\pom.xml) + @(Get-Item *\*\src\main, tools\templates | Get-ChildItem -Recurse); if ($sources | Where-Object { $_.LastWriteTime -gt $paths.LastWriteTime }) { exit 1 }"
if not errorlevel 1 goto run

:build
echo detent: building; the first build downloads its tools and takes a few minutes 1>&2
if not exist "%TARGET%" mkdir "%TARGET%"
pushd "%DETENT_ROOT%"
call .\mvnw.cmd -B -ntp -Dquick -Dmaven.test.skip -pl "tools/cli,examples/lantern" -am package >"%TARGET%\build.log" 2>&1
set "BUILD_CODE=%ERRORLEVEL%"
popd
if "%BUILD_CODE%"=="0" goto run
findstr /l /b /c:"[ERROR]" "%TARGET%\build.log" 1>&2
echo detent: the build failed; its log is "%TARGET%\build.log" 1>&2
exit /b 1

:run
for /f "usebackq delims=" %%p in ("%TARGET%\module-path.txt") do set "LIBRARIES=%%p"
rem Only check pays for opening ArchUnit.
if "%~1"=="check" set "LIBRARIES=%LIBRARIES%;%TARGET%\sdk\check"
"%JAVA%" "@%DETENT_ROOT%tools\cli\src\main\jvm.options" %DETENT_JAVA_OPTS% --module-path "%TARGET%\detent-cli.jar;%LIBRARIES%" --module dev.detent.cli/dev.detent.cli.Main %*
exit /b %ERRORLEVEL%
