#pragma once

// Marks text for Qt's lupdate, without Qt.
#define AMRLENS_TRANSLATABLE(context, text) text
