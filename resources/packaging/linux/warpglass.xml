<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-warpglass">
    <comment>Warpglass scenario or lesson</comment>
    <comment xml:lang="de">Warpglass-Szenario oder -Lektion</comment>
    <comment xml:lang="zh_CN">Warpglass 场景或课程</comment>
    <sub-class-of type="application/json"/>
    <icon name="warpglass"/>
    <glob pattern="*.warpglass"/>
  </mime-type>
</mime-info>
