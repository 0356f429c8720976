@echo off
rem Runs ./porthole in the Bash of Git for Windows, which builds the checkout and finds a browser.
setlocal
set "GIT_BASH=%ProgramFiles%\Git\bin\bash.exe"
for %%g in (git.exe) do if exist "%%~dp$PATH:g..\bin\bash.exe" set "GIT_BASH=%%~dp$PATH:g..\bin\bash.exe"
if exist "%GIT_BASH%" goto run
echo This script needs Git for Windows. Without it, run: mvnw.cmd package -DskipTests 1>&2
echo Then use cli\target\porthole\bin\porthole.cmd. 1>&2
exit /b 2

:run
set "HERE=%~dp0"
"%GIT_BASH%" "%HERE:\=/%porthole" %*
exit /b %ERRORLEVEL%
