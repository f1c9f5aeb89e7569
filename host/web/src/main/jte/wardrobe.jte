@import dev.parlor.core.rewards.Accessory
@import dev.parlor.core.rewards.Wardrobe
@import dev.parlor.web.pupil.TodayPages.WardrobePage
@import dev.parlor.wording.Language
@param Language reader
@param WardrobePage page
<section id="mirror">
  @template.parts.face(page.face())
  <div><h1>${page.title()}</h1><p id="purse" class="row">@template.parts.coins(reader, page.purse().coins())<a class="button" href="/">@template.parts.icon("check")${reader.words("web.work.done")}</a></p></div>
</section>
<p class="quiet">${reader.words("web.wardrobe.about", Wardrobe.MOST_A_DAY, Wardrobe.BONUS)}</p>
<form id="wardrobe" method="post" action="/wardrobe" class="halves" data-in-place>
  @for(Accessory.Slot slot : Accessory.Slot.values())
    <section class="card">
      <h2>${reader.words("web.wardrobe.slot." + slot)}</h2>
      <div class="avatars">
        @for(Accessory each : Accessory.values())@if(each.slot() == slot)
          !{String name = reader.words("web.accessory." + each.id()); boolean owned = page.purse().owned().contains(each);}
          <button id="${each.id()}" name="${page.wears(each) ? "off" : "wear"}" value="${each.id()}" aria-pressed="${"" + page.wears(each)}" data-ask="${owned ? null : reader.words("web.wardrobe.ask", name, each.price())}" disabled="${!page.purse().reaches(each)}"><img src="/assets/outfit/${each.id()}.svg" alt="${name}">@if(!owned)@template.parts.coins(reader, each.price())@endif</button>
        @endif@endfor
      </div>
    </section>
  @endfor
</form>
