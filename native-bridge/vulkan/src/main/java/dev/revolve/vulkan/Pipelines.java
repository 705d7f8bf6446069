package dev.revolve.vulkan;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK13.*;

import dev.revolve.spi.backend.Blending;
import dev.revolve.spi.backend.Device;
import dev.revolve.spi.backend.DeviceException;
import dev.revolve.spi.backend.ShaderCode;
import dev.revolve.spi.render.DrawList;
import java.lang.foreign.Arena;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkGraphicsPipelineCreateInfo;
import org.lwjgl.vulkan.VkPipelineColorBlendAttachmentState;
import org.lwjgl.vulkan.VkPipelineColorBlendStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineDepthStencilStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineDynamicStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineInputAssemblyStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineMultisampleStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineRasterizationStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineRenderingCreateInfo;
import org.lwjgl.vulkan.VkPipelineShaderStageCreateInfo;
import org.lwjgl.vulkan.VkPipelineVertexInputStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineViewportStateCreateInfo;
import org.lwjgl.vulkan.VkShaderModuleCreateInfo;
import org.lwjgl.vulkan.VkVertexInputAttributeDescription;
import org.lwjgl.vulkan.VkVertexInputBindingDescription;

/** The shaders of each slot, and a pipeline for each way that they have been drawn with. All other state is dynamic. */
final class Pipelines {
    private static final int[] DYNAMIC = {
        VK_DYNAMIC_STATE_VIEWPORT,
        VK_DYNAMIC_STATE_SCISSOR,
        VK_DYNAMIC_STATE_CULL_MODE,
        VK_DYNAMIC_STATE_FRONT_FACE,
        VK_DYNAMIC_STATE_DEPTH_TEST_ENABLE,
        VK_DYNAMIC_STATE_DEPTH_WRITE_ENABLE
    };
    private static final int[] FORMAT_BY_WORDS = {
        0, VK_FORMAT_R8G8B8A8_UNORM, VK_FORMAT_R32G32_SFLOAT, VK_FORMAT_R32G32B32_SFLOAT
    };

    private final Gpu gpu;
    private final Frames frames;
    private final long layout;
    private final @Nullable Program[] programs = new Program[DrawList.SLOTS];

    private record Program(long vertex, long fragment, boolean readsVertices, List<Variant> variants) {}

    private record Variant(Blending blending, int format, int samples, boolean depth, long pipeline) {}

    Pipelines(Gpu gpu, Frames frames, long layout) {
        this.gpu = gpu;
        this.frames = frames;
        this.layout = layout;
    }

    void create(int slot, ShaderCode code) {
        long vertex = moduleOf(code.vertex());
        try {
            programs[slot] = new Program(vertex, moduleOf(code.fragment()), code.readsVertices(), new ArrayList<>());
        } catch (DeviceException e) {
            vkDestroyShaderModule(gpu.device, vertex, null);
            throw e;
        }
    }

    private long moduleOf(ShaderCode.Stage stage) {
        try (MemoryStack stack = stackPush();
                Arena arena = Arena.ofConfined()) {
            ByteBuffer code = arena.allocate(stage.spirv().length, Integer.BYTES)
                    .asByteBuffer()
                    .put(0, stage.spirv());
            return Results.create(
                    "a shader",
                    made -> vkCreateShaderModule(
                            gpu.device,
                            VkShaderModuleCreateInfo.calloc(stack)
                                    .sType$Default()
                                    .pCode(code),
                            null,
                            made));
        }
    }

    long find(int slot, Blending blending, GpuImage.Shape target, boolean depth) {
        Program program = requireNonNull(programs[slot]);
        for (int i = 0; i < program.variants.size(); i++) {
            Variant known = program.variants.get(i);
            if (known.blending == blending
                    && known.format == target.format()
                    && known.samples == target.samples()
                    && known.depth == depth) {
                return known.pipeline;
            }
        }
        long pipeline = build(program, blending, target, depth);
        program.variants.add(new Variant(blending, target.format(), target.samples(), depth, pipeline));
        return pipeline;
    }

    private long build(Program program, Blending blending, GpuImage.Shape target, boolean depth) {
        try (MemoryStack stack = stackPush()) {
            VkPipelineShaderStageCreateInfo.Buffer stages = VkPipelineShaderStageCreateInfo.calloc(2, stack);
            stages.get(0)
                    .sType$Default()
                    .stage(VK_SHADER_STAGE_VERTEX_BIT)
                    .module(program.vertex)
                    .pName(stack.UTF8("main"));
            stages.get(1)
                    .sType$Default()
                    .stage(VK_SHADER_STAGE_FRAGMENT_BIT)
                    .module(program.fragment)
                    .pName(stack.UTF8("main"));
            VkPipelineColorBlendAttachmentState.Buffer mixing = VkPipelineColorBlendAttachmentState.calloc(1, stack)
                    .blendEnable(blending != Blending.OFF)
                    .srcColorBlendFactor(of(blending.sourceColor))
                    .dstColorBlendFactor(of(blending.targetColor))
                    .srcAlphaBlendFactor(of(blending.sourceAlpha))
                    .dstAlphaBlendFactor(of(blending.targetAlpha))
                    .colorWriteMask(VK_COLOR_COMPONENT_R_BIT
                            | VK_COLOR_COMPONENT_G_BIT
                            | VK_COLOR_COMPONENT_B_BIT
                            | VK_COLOR_COMPONENT_A_BIT);
            VkGraphicsPipelineCreateInfo.Buffer info = VkGraphicsPipelineCreateInfo.calloc(1, stack)
                    .sType$Default()
                    .pNext(VkPipelineRenderingCreateInfo.calloc(stack)
                            .sType$Default()
                            .colorAttachmentCount(1)
                            .pColorAttachmentFormats(stack.ints(target.format()))
                            .depthAttachmentFormat(depth ? gpu.adapter.depthFormat() : VK_FORMAT_UNDEFINED))
                    .pStages(stages)
                    .pVertexInputState(vertexInput(program, stack))
                    .pInputAssemblyState(VkPipelineInputAssemblyStateCreateInfo.calloc(stack)
                            .sType$Default()
                            .topology(VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST))
                    .pViewportState(VkPipelineViewportStateCreateInfo.calloc(stack)
                            .sType$Default()
                            .viewportCount(1)
                            .scissorCount(1))
                    .pRasterizationState(VkPipelineRasterizationStateCreateInfo.calloc(stack)
                            .sType$Default()
                            .lineWidth(1))
                    .pMultisampleState(VkPipelineMultisampleStateCreateInfo.calloc(stack)
                            .sType$Default()
                            .rasterizationSamples(target.samples()))
                    .pDepthStencilState(VkPipelineDepthStencilStateCreateInfo.calloc(stack)
                            .sType$Default()
                            .depthCompareOp(VK_COMPARE_OP_LESS_OR_EQUAL))
                    .pColorBlendState(VkPipelineColorBlendStateCreateInfo.calloc(stack)
                            .sType$Default()
                            .pAttachments(mixing))
                    .pDynamicState(VkPipelineDynamicStateCreateInfo.calloc(stack)
                            .sType$Default()
                            .pDynamicStates(stack.ints(DYNAMIC)))
                    .layout(layout);
            return Results.create(
                    "a pipeline", made -> vkCreateGraphicsPipelines(gpu.device, VK_NULL_HANDLE, info, null, made));
        }
    }

    private static VkPipelineVertexInputStateCreateInfo vertexInput(Program program, MemoryStack stack) {
        VkPipelineVertexInputStateCreateInfo input =
                VkPipelineVertexInputStateCreateInfo.calloc(stack).sType$Default();
        if (program.readsVertices) {
            VkVertexInputAttributeDescription.Buffer attributes =
                    VkVertexInputAttributeDescription.calloc(Device.VERTEX_ATTRIBUTES.size(), stack);
            int offset = 0;
            for (int i = 0; i < attributes.limit(); i++) {
                int words = Device.VERTEX_ATTRIBUTES.get(i);
                attributes.get(i).set(i, 0, FORMAT_BY_WORDS[words], offset);
                offset += words * Integer.BYTES;
            }
            input.pVertexAttributeDescriptions(attributes)
                    .pVertexBindingDescriptions(
                            VkVertexInputBindingDescription.calloc(1, stack).stride(offset));
        }
        return input;
    }

    private static int of(Blending.Factor factor) {
        return switch (factor) {
            case ZERO -> VK_BLEND_FACTOR_ZERO;
            case ONE -> VK_BLEND_FACTOR_ONE;
            case INVERSE_ALPHA -> VK_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA;
            case TARGET_COLOR -> VK_BLEND_FACTOR_DST_COLOR;
        };
    }

    void delete(int slot) {
        Program program = programs[slot];
        if (program != null) {
            programs[slot] = null;
            frames.later(() -> {
                program.variants.forEach(variant -> vkDestroyPipeline(gpu.device, variant.pipeline, null));
                vkDestroyShaderModule(gpu.device, program.vertex, null);
                vkDestroyShaderModule(gpu.device, program.fragment, null);
            });
        }
    }

    void close() {
        IntStream.range(0, programs.length).forEach(this::delete);
    }
}
