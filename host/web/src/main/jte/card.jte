@import dev.parlor.web.pupil.CardPages
@import dev.parlor.wording.Language
@param Language reader
@param CardPages.CardPage page
@template.parts.card(reader, page.room(), page.words(), page.refusal())
