@echo off
rem Written by Porthole. The browser runs this when the Porthole extension asks for its native host.
rem The paths below are in UTF-8. Both streams are the browser's, so chcp gets neither.
chcp 65001 <nul >nul
cd /d PORTHOLE_HOST_DIRECTORY || exit /b 1
PORTHOLE_HOST_COMMAND
