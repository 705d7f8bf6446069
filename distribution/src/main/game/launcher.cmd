@echo off
rem Starts the game on the Java runtime that comes with it.
setlocal
set "root=%~dp0.."
set "crash_report=%TEMP%\revolve-crash-%%p.log"
"%root%\runtime\bin\java.exe" "@%root%\bin\jvm.options" %REVOLVE_JAVA_OPTIONS% "-XX:ErrorFile=%crash_report%" "-Drevolve.crash.report=%crash_report%" -jar "%root%\lib\start.jar" %*
exit /b %errorlevel%
