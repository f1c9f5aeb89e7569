@import dev.parlor.wording.Language
@import dev.parlor.web.view.Purpose
@param Language reader
@param String title
<div class="lead"><h1 dir="auto">${title}</h1><button type="button" class="primary" data-print>${reader.words(Purpose.PRINT.inWords())}</button></div>
