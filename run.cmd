@echo off
rem Builds what is stale, then runs distribution\target\revolve\bin\revolve.cmd with the same arguments.
setlocal
echo Building Revolve...>&2
call "%~dp0distribution\src\maven.cmd" -Dquick -Dmaven.test.skip=true package
if errorlevel 1 exit /b 1
"%~dp0distribution\target\revolve\bin\revolve.cmd" %*
