<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.astragal.Astragal</id>
  <name>Astragal</name>
  <summary>Roll 3D dice and see their exact odds</summary>
  <summary xml:lang="ko">3D 주사위를 굴리고 정확한 확률을 확인합니다</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>Astragal throws dice in a simulated tray and counts the exact odds of whatever you type, from 2d6+3 to exploding pools and the checks of well-known games. It has a full-screen mode for the game table and a lab for probability lessons, and it uses no network.</p>
    <p xml:lang="ko">Astragal은 물리 효과가 있는 상자에 주사위를 던지고, 2d6+3부터 폭발하는 주사위와 게임별 판정까지 입력한 식의 정확한 확률을 계산합니다. 게임 테이블을 위한 전체 화면 모드와 확률 수업을 위한 실험실이 있으며, 네트워크를 쓰지 않습니다.</p>
  </description>
  <launchable type="desktop-id">astragal.desktop</launchable>
  <provides>
    <binary>astragal</binary>
    <binary>astragal-cli</binary>
    <mediatype>x-scheme-handler/astragal</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.2.1" date="2027-01-02"/>
    <release version="1.2.0" date="2027-01-01"/>
    <release version="1.1.0" date="2026-12-31"/>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
