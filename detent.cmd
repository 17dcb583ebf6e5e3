@echo off
rem Runs the Detent command line, from the unpacked SDK or from a checkout, where it first builds whatever is stale.
setlocal DisableDelayedExpansion
set "DETENT_ROOT=%~dp0"
set "DETENT_LIB=%DETENT_ROOT%lib"
set "JAVA=java"
if not defined JAVA_HOME goto build
rem People often put quotes into the value.
set "JAVA_HOME=%JAVA_HOME:"=%"
set "JAVA=%JAVA_HOME%\bin\java.exe"
if exist "%JAVA%" goto build
echo detent: cannot find "%JAVA%"; install JDK 17 or later, or set JAVA_HOME 1>&2
exit /b 1

:build
if not exist "%DETENT_ROOT%tools\cli\build.ps1" goto run
set "DETENT_LIB=%DETENT_ROOT%tools\cli\target\sdk\lib"
set "DETENT_COMMAND=%~1"
powershell -NoProfile -ExecutionPolicy Bypass -File "%DETENT_ROOT%tools\cli\build.ps1"
if errorlevel 1 exit /b 1

:run
if exist "%DETENT_LIB%\modules\detent-cli.jar" goto start
echo detent: "%DETENT_LIB%" is missing; keep this script in the SDK's folder 1>&2
exit /b 1

:start
set "MODULES=%DETENT_LIB%\modules;%DETENT_LIB%\natives\windows-x64"
rem Only check sees ArchUnit and its SLF4J, so that a plugin can bring its own SLF4J.
if "%~1"=="check" set "MODULES=%MODULES%;%DETENT_LIB%\check"
"%JAVA%" "@%DETENT_LIB%\jvm.options" -Ddetent.terminal=console %DETENT_JAVA_OPTS% --module-path "%MODULES%" --module dev.detent.cli/dev.detent.cli.Main %*
exit /b %ERRORLEVEL%
