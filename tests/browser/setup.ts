import '../support/react-without-profiling';

// No test looks at pixels. A transparent page is laid out and takes input like any other, but is not painted. Tests run
// in a frame, so their own styles, which axe reads, are as they were.
window.top.document.documentElement.style.opacity = 0;
