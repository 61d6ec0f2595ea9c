version: 1
title: Examples
