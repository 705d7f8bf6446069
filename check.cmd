@echo off
rem Checks the format, runs the linter and the null checker, and plays the Java levels headless.
rem The tests need Linux's X servers and compilers; ./check runs them there, and ./check --windows under Wine.
setlocal
call "%~dp0distribution\src\maven.cmd" --non-recursive spotless:check
if errorlevel 1 exit /b 1
call "%~dp0distribution\src\maven.cmd" -Pacceptance,lint -Dquick -DskipTests clean package
if errorlevel 1 exit /b 1
echo go bricks; frames 60; go rover; frames 60; go arena left=java right=java; frames 60; status>"%~dp0distribution\target\check.gosh"
"%~dp0distribution\target\revolve\bin\revolve.cmd" --headless --home "%~dp0distribution\target\check-home" --script "%~dp0distribution\target\check.gosh"
