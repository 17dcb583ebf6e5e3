@echo off
rem Starts this runtime. It needs no Java, and nothing on the PATH.
"%~dp0java.exe" "@%~dp0..\conf\jvm.options" -Ddetent.command={{command}} %DETENT_JAVA_OPTS% --module {{main}} %*
exit /b %ERRORLEVEL%
