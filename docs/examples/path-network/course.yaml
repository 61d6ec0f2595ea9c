version: 1
title: Path networks
