@echo off
rem What run.cmd and check.cmd share: finds JDK 25, and runs Maven on the checkout.
setlocal
set found=
if defined JAVA_HOME call :consider "%JAVA_HOME%"
for %%v in ("Eclipse Adoptium" Microsoft Java Zulu "Amazon Corretto" BellSoft) do for /d %%j in ("%ProgramFiles%\%%~v\*") do call :consider "%%~j"
for /d %%j in ("%USERPROFILE%\.jdks\*") do call :consider "%%~j"
if not defined found goto missing
set "JAVA_HOME=%found%"
cd /d "%~dp0..\.."
call .\mvnw.cmd --batch-mode --no-transfer-progress --quiet %*
exit /b %errorlevel%

:missing
echo Revolve is built with JDK 25, and there is none here. Name one in JAVA_HOME, or install one:>&2
echo   winget install EclipseAdoptium.Temurin.25.JDK>&2
exit /b 1

:consider
if defined found exit /b
if not exist "%~1\bin\javac.exe" exit /b
if not exist "%~1\release" exit /b
for /f "usebackq tokens=1,2 delims==" %%a in ("%~1\release") do if "%%a"=="JAVA_VERSION" set "version=%%~b"
if "%version:~0,2%"=="25" set "found=%~1"
exit /b
