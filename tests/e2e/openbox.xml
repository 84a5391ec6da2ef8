<?xml version="1.0" encoding="UTF-8"?>
<!-- Openbox usually freezes the pointer at each press inside a window, until it has looked at that press. On a busy
     machine xdotool has moved on by then, and X delivers the waiting clicks at the new place. So nothing is bound
     there: only a title bar takes the mouse. -->
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <mouse>
    <context name="Titlebar">
      <mousebind button="Left" action="Drag"><action name="Move"/></mousebind>
    </context>
  </mouse>
</openbox_config>
