<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <!-- AppStream insists on a domain. The project has none, so it uses a reserved name. -->
  <id>example.ninefold.ninefold</id>
  <name>Ninefold</name>
  <summary>Play, learn and print Sudoku</summary>
  <summary xml:lang="zh_CN">玩数独、学技巧、打印题册</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>A calm Sudoku game with daily and endless puzzles, from classic to killer and thermo, for keyboard or mouse. It works offline and keeps your games on your computer.</p>
    <p xml:lang="zh_CN">一款清爽的数独游戏，有每日一题，也有做不完的标准、杀手、温度计等题型，键盘或鼠标都能玩。无需联网，对局只保存在你的电脑上。</p>
    <p>Its hints and its course teach the technique behind each step. It opens puzzles from files, SudokuPad links and pictures, helps you to set your own, and prints booklets with solutions and QR codes.</p>
    <p xml:lang="zh_CN">提示和课程会讲解每一步所用的技巧。它能打开来自文件、SudokuPad 链接和图片的题目，帮你自己出题，还能打印带答案和二维码的题册。</p>
  </description>
  <launchable type="desktop-id">ninefold.desktop</launchable>
  <provides>
    <binary>ninefold</binary>
    <binary>ninefold-cli</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.2.0" date="2027-01-01"/>
    <release version="1.1.0" date="2026-12-29"/>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
