@echo off
rem Starts Porthole on the Java in JAVA_HOME, or else on the PATH. JAVA_OPTS adds options for that Java.
setlocal
for %%j in (java.exe) do set "JAVA=%%~$PATH:j"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java.exe"
if exist "%JAVA%" goto run
echo Porthole needs Java 17 or newer. Install it, or set JAVA_HOME to it. 1>&2
exit /b 2

:run
"%JAVA%" -Xlog:disable -Xlog:all=warning:stderr -XX:TieredStopAtLevel=1 -XX:Tier3InvocationThreshold=40 -XX:+UseSerialGC -Xmn16m %JAVA_OPTS% -cp "%~dp0..\lib\*" dev.porthole.cli.Main %*
exit /b %ERRORLEVEL%
