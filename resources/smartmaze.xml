<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
    <mime-type type="application/x-smartmaze">
        <comment>SmartMaze save</comment>
        <comment xml:lang="zh_CN">智能迷宫存档</comment>
        <sub-class-of type="application/json"/>
        <icon name="smartmaze"/>
        <glob pattern="*.smaze"/>
    </mime-type>
    <mime-type type="application/x-smartmaze-challenge">
        <comment>SmartMaze challenge</comment>
        <comment xml:lang="zh_CN">智能迷宫挑战</comment>
        <sub-class-of type="text/plain"/>
        <icon name="smartmaze"/>
        <glob pattern="*.smchallenge"/>
    </mime-type>
</mime-info>
