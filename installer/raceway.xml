<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-raceway-project">
    <comment>Raceway project</comment>
    <icon name="raceway"/>
    <glob pattern="*.rwproj"/>
  </mime-type>
  <mime-type type="application/x-raceway-model">
    <comment>Raceway model</comment>
    <icon name="raceway"/>
    <glob pattern="*.rwmodel"/>
  </mime-type>
  <mime-type type="application/x-universal-file">
    <comment>Universal File</comment>
    <glob pattern="*.uff"/>
    <glob pattern="*.unv"/>
  </mime-type>
  <mime-type type="application/x-labview-measurement">
    <comment>LabVIEW measurement</comment>
    <glob pattern="*.lvm"/>
  </mime-type>
  <mime-type type="application/x-matlab-data">
    <comment>MAT file</comment>
    <glob pattern="*.mat"/>
  </mime-type>
</mime-info>
