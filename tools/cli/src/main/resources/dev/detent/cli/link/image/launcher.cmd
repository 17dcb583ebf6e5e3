@echo off
rem Starts this runtime. It needs no Java, and nothing on the PATH.
setlocal DisableDelayedExpansion
"%~dp0java.exe" "@%~dp0..\conf\jvm.options" -Ddetent.terminal=console -Ddetent.command={{command}} %DETENT_JAVA_OPTS% -cp "%~dp0..\lib\detent" {{main}} %*
exit /b %ERRORLEVEL%
