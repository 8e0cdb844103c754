<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-sudoku-sdk">
    <comment>SadMan Sudoku puzzle</comment>
    <comment xml:lang="zh_CN">SadMan 数独题</comment>
    <sub-class-of type="text/plain"/>
    <icon name="ninefold"/>
    <glob pattern="*.sdk"/>
  </mime-type>
  <mime-type type="application/x-sudoku-sdm">
    <comment>Sudoku collection</comment>
    <comment xml:lang="zh_CN">数独题集</comment>
    <sub-class-of type="text/plain"/>
    <icon name="ninefold"/>
    <glob pattern="*.sdm"/>
  </mime-type>
  <!-- Simple Sudoku's files have no type, because Scheme sources end in .ss too. -->
  <mime-type type="application/x-sudoku-sdx">
    <comment>SudoCue puzzle with notes</comment>
    <comment xml:lang="zh_CN">SudoCue 数独题（含笔记）</comment>
    <sub-class-of type="text/plain"/>
    <icon name="ninefold"/>
    <glob pattern="*.sdx"/>
  </mime-type>
  <mime-type type="application/x-opensudoku+xml">
    <comment>OpenSudoku collection</comment>
    <comment xml:lang="zh_CN">OpenSudoku 数独题集</comment>
    <sub-class-of type="application/xml"/>
    <icon name="ninefold"/>
    <glob pattern="*.opensudoku"/>
  </mime-type>
</mime-info>
