@echo off
rem Opens the app on the folder xqsheet in your home folder. Closing the window stops it.
if not exist "%~dp0xqsheet.exe" goto packed
title xqsheet
"%~dp0xqsheet.exe" serve --documents %*
if errorlevel 1 pause
goto :eof

:packed
echo First unpack the zip file: right-click it, and choose "Extract All".
pause
