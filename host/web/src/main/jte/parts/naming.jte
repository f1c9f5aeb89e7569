@import dev.parlor.web.view.ActivityPage
@import dev.parlor.wording.Language
@param Language reader
@param ActivityPage page
<div id="naming" class="field"><label for="title">${reader.words("web.activity.title")}</label><input id="title" name="title" value="${page.sent().title()}" placeholder="${page.preview().map(preview -> preview.sheet().title()).orElse("")}" maxlength="100" autocomplete="off"></div>
