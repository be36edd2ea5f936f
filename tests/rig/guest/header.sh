#!/bin/sh
# Makes a kernel GPIO chip with the label and the size of a Pi 3's.
set -eu
modprobe gpio-sim
mountpoint -q /sys/kernel/config || mount -t configfs configfs /sys/kernel/config
device=/sys/kernel/config/gpio-sim/header
mkdir -p $device/bank0
echo 54 > $device/bank0/num_lines
echo pinctrl-bcm2835 > $device/bank0/label
echo 1 > $device/live
